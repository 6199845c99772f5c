//! What the tests with real bots share.

use crate::contests::Contest;
use serde_json::Value;
use std::{fs, time::Duration};

pub const MOCK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bots/mock.sh");

pub fn against_random(player: &str, settings: &str) -> Contest {
    Contest::new(&format!(
        "game = 'connect4'\nformat = 'round-robin'\nseed = 1\n{settings}\n[players]\nmock = '''{player}'''\nother = 'random'"
    ))
}

pub fn mock(mode: &str) -> String {
    format!("cmd:sh \"{MOCK}\" {mode}")
}

pub fn forfeits(contest: &Contest) -> Vec<Value> {
    contest
        .journal()
        .lines()
        .skip(1)
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["forfeit"].clone())
        .collect()
}

pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..1000).any(|_| {
        holds() || {
            std::thread::sleep(Duration::from_millis(20));
            false
        }
    })
}

/// The processes that have this word in their command line.
pub fn running(word: &str) -> Vec<String> {
    let has_word = |entry: &fs::DirEntry| {
        fs::read(entry.path().join("cmdline"))
            .is_ok_and(|line| String::from_utf8_lossy(&line).contains(word))
    };
    fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter(has_word)
        .flat_map(|entry| fs::read_to_string(entry.path().join("stat")))
        .collect()
}
