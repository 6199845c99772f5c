//! libFuzzer on the target that `TARGET` names. `run.sh` builds and starts this.

#![no_main]

use spielzug::cli::fuzz::{TARGETS, Target};
use std::{env, fs, path::Path, process, sync::LazyLock};

/// Without one, the program lists all.
static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("TARGET").unwrap_or_default();
    TARGETS
        .iter()
        .find(|target| target.name == name)
        .unwrap_or_else(|| {
            println!("{}", TARGETS.map(|target| target.name).join(" "));
            process::exit(if name.is_empty() { 0 } else { 2 })
        })
});

/// Into the folder `corpus`, if there is one.
fn write_samples() {
    for (number, sample) in (TARGET.samples)().iter().enumerate() {
        if Path::new("corpus").is_dir() {
            fs::write(format!("corpus/sample-{number}"), sample).expect("the disk has room");
        }
    }
}

libfuzzer_sys::fuzz_target!(init: write_samples(), |bytes: &[u8]| {
    (TARGET.run)(bytes);
});
