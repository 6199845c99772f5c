//! The Python package.

use crate::program::feed;
use std::process::Command;

#[test]
#[ignore = "needs the wheel that .ci/python installs"]
fn the_package_passes_its_tests() {
    let ran = feed(Command::new("pytest").args(["-q", "tests/python"]), b"");
    assert_eq!(ran.code, Some(0), "{}{}", ran.stdout, ran.stderr);
}
