//! The manual's commands and files, as they are printed there.

use crate::{
    contests::{Contest, replay},
    program::{PROGRAM, Ran, feed},
    slurm::Slurm,
};
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

/// The server never ends, and these others install or build what runs this test.
const NOT_RUN: [&str; 6] = [
    "spielzug serve",
    "http.server",
    "| man ",
    "cargo ",
    "pip ",
    "build.sh",
];

fn pages() -> impl Iterator<Item = PathBuf> {
    let files = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.chain(["README.md", "protocol/README.md"].map(PathBuf::from))
}

/// Each block of commands, with the block of text right below it, if there is one.
fn examples(page: &Path) -> Vec<(String, String)> {
    let text = fs::read_to_string(page).unwrap();
    let example = |rest: &str| {
        let (commands, below) = rest.split_once("```\n").unwrap();
        let output = below
            .strip_prefix("\n```text\n")
            .and_then(|text| text.split("```").next());
        (commands.into(), output.unwrap_or_default().into())
    };
    text.split("```sh\n").skip(1).map(example).collect()
}

fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    text.split(&format!("```{language}\n"))
        .skip(1)
        .map(|block| block.split("```").next().unwrap().into())
        .collect()
}

/// The anchors of a page's headings, as GitHub and rustdoc make them.
fn anchors(text: &str) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        words
            .replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "")
            .replace(' ', "-")
    };
    text.lines()
        .filter(|line| line.starts_with('#'))
        .map(anchor)
        .collect()
}

/// Only a link to a page or a picture can work in the API documentation too.
#[test]
fn each_link_leads_to_a_heading_a_page_or_a_picture() {
    let mut links = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let path = if file.is_empty() {
                page.clone()
            } else {
                page.with_file_name(file)
            };
            let is_there = if file.ends_with(".png") {
                path.is_file()
            } else {
                let has_anchor = |text: String| {
                    anchor.is_empty() || anchors(&text).iter().any(|own| own == anchor)
                };
                path.extension().is_some_and(|ending| ending == "md")
                    && fs::read_to_string(path).is_ok_and(has_anchor)
            };
            assert!(is_there, "{}: {target}", page.display());
            links += 1;
        }
    }
    assert!(links > 100);
}

#[test]
fn the_example_record_and_content_hold() {
    let contest = Contest::new("");
    fs::write(
        contest.path("record"),
        &blocks("docs/records.md", "json")[0],
    )
    .unwrap();
    assert!(
        replay(&contest.path("record"), &[])
            .stdout
            .ends_with("Verified: 1 game\n")
    );
    assert_eq!(
        spielzug::souls::Content::from_toml(&blocks("docs/souls.md", "toml")[0])
            .unwrap()
            .classes()[0]
            .name(),
        "Baker"
    );
}

#[test]
#[ignore = "needs Python with open_spiel, Poly/ML, GNU parallel and Slurm"]
fn every_command_runs() {
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let slurm = Slurm::start();
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["docs", "protocol"] {
            std::os::unix::fs::symlink(fs::canonicalize(name).unwrap(), folder.path().join(name))
                .unwrap();
        }
        for (commands, output) in examples(&page) {
            let mut printed = String::new();
            let is_run = |line: &&str| !NOT_RUN.iter().any(|words| line.contains(words));
            for line in commands.lines().filter(is_run) {
                let mut shell = Command::new("sh");
                shell.args(["-c", line]).current_dir(&folder);
                shell
                    .env("PATH", &path)
                    .env("SLURM_CONF", slurm.configuration());
                let ran = feed(&mut shell, b"");
                assert_eq!(ran.code, Some(0), "{line}: {ran:?}");
                check_what_the_page_says(line, &ran, folder.path());
                printed += &ran.stdout;
            }
            for part in output.split("…\n") {
                assert!(
                    printed.contains(part),
                    "{}: {part}\nis not in\n{printed}",
                    page.display()
                );
            }
        }
    }
}

/// For the commands whose effect a page tells in words.
fn check_what_the_page_says(line: &str, ran: &Ran, folder: &Path) {
    if line.contains("--redo Shell") {
        // The later rounds go as before, and so their games are taken over too.
        assert_eq!(
            ran.stderr,
            "spielzug: games taken over: 12; played now: 6\n"
        );
    } else if line.contains("tournament docs/contest/knock-out.toml") {
        let has_forfeits = ran.stderr.contains("(timeout)") && ran.stderr.contains("(exited)");
        assert!(
            ran.stdout.ends_with("Winner: Perfect\n") && has_forfeits,
            "{ran:?}"
        );
    } else if line.contains("--out shared") && !line.contains("--shard") {
        assert!(ran.stdout.contains("120 games"));
        let journal = fs::read_to_string(folder.join("shared/journal.jsonl")).unwrap();
        assert_eq!(journal.lines().count(), 1);
    }
}
