//! Linux on 64-bit Arm, under qemu.

use crate::program::{feed, run};
use std::process::Command;

fn program() -> Command {
    let mut qemu = Command::new("qemu-aarch64");
    qemu.args([
        "-L",
        "/usr/aarch64-linux-gnu",
        "target/cross/aarch64-unknown-linux-gnu/debug/spielzug",
    ]);
    qemu
}

#[test]
#[ignore = "needs qemu and the build of .ci/systems"]
fn the_replies_are_the_same() {
    super::assert_same_replies(program);
}

#[test]
#[ignore = "needs qemu and the build of .ci/systems"]
fn two_threads_find_the_same_scores() {
    let words = "solve --size 5x4 --threads 2";
    let ran = feed(program().args(words.split(' ')), b"start\n33\n");
    assert_eq!(ran, run(words, "start\n33\n"));
    assert_eq!(ran.stdout.lines().count(), 2);
}
