//! The static site.

use crate::web::{PLAYING, run_browser_tests};
use std::process::Command;

const SITE: &str = "target/sites/games";

#[test]
#[ignore = "needs Node.js and the site that .ci/site builds"]
fn the_replies_are_the_same() {
    super::assert_same_replies(|| {
        let mut node = Command::new("node");
        node.args(["tests/browser/site-pipe.js", SITE]);
        node
    });
}

#[test]
#[ignore = "needs Chromium, Node.js and the site that .ci/site builds"]
fn the_games_are_played_in_chromium() {
    let files = [&PLAYING[..], &["site.test.js"]].concat();
    run_browser_tests(Command::new("node").env("SITE", SITE), &files);
}

#[test]
#[ignore = "needs Firefox, Node.js and the site that .ci/site builds"]
fn its_workers_work_in_firefox() {
    let mut node = Command::new("node");
    run_browser_tests(
        node.env("SITE", SITE).env("BROWSER", "firefox"),
        &["site.test.js"],
    );
}
