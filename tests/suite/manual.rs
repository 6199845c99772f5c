//! The manual's commands and files, as they are printed there.

use crate::{
    contests::{Contest, replay},
    program::{PROGRAM, feed},
    slurm::Slurm,
};
use std::{fs, path::Path, process::Command};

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
    let files = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let mut links = 0;
    for page in pages.chain(["README.md", "protocol/README.md"].map(Into::into)) {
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
    let pages = [
        "README.md",
        "protocol/README.md",
        "docs/playing.md",
        "docs/bots.md",
        "docs/stronger.md",
        "docs/review.md",
        "docs/organiser.md",
        "docs/reports.md",
        "docs/teaching.md",
        "docs/submissions.md",
        "docs/checking.md",
        "docs/clusters.md",
        "docs/confinement.md",
        "docs/judges.md",
    ];
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let slurm = Slurm::start();
    for page in pages {
        let mut printed = String::new();
        let folder = tempfile::tempdir().unwrap();
        for name in ["docs", "protocol"] {
            std::os::unix::fs::symlink(fs::canonicalize(name).unwrap(), folder.path().join(name))
                .unwrap();
        }
        // The server never ends, and cargo is what runs this.
        for line in blocks(page, "sh")
            .concat()
            .lines()
            .filter(|line| !line.contains("spielzug serve") && !line.contains("cargo "))
        {
            let ran = feed(
                Command::new("sh")
                    .args(["-c", line])
                    .current_dir(&folder)
                    .env("PATH", &path)
                    .env("SLURM_CONF", slurm.configuration()),
                b"",
            );
            assert_eq!(ran.code, Some(0), "{line}: {ran:?}");
            printed += &ran.stdout;
            if line.contains("--redo") {
                // The later rounds go as before, and so their games are taken over too.
                assert_eq!(
                    ran.stderr,
                    "spielzug: games taken over: 12; played now: 6\n"
                );
            } else if line.contains("knock-out.toml") {
                assert!(
                    ran.stdout.ends_with("Winner: Perfect\n")
                        && ran.stderr.contains("(timeout)")
                        && ran.stderr.contains("(exited)"),
                    "{ran:?}"
                );
            }
            if line.contains("--out shared") && !line.contains("--shard") {
                assert!(ran.stdout.contains("120 games"));
                assert_eq!(
                    fs::read_to_string(folder.path().join("shared/journal.jsonl"))
                        .unwrap()
                        .lines()
                        .count(),
                    1
                );
            }
        }
        // In these pages, each block of text is what a command prints, unless it is a conversation.
        if ["docs/stronger.md", "docs/review.md", "docs/checking.md"].contains(&page) {
            for block in blocks(page, "text")
                .into_iter()
                .filter(|block| !block.starts_with("> "))
            {
                assert!(printed.contains(&block), "{block}\nis not in\n{printed}");
            }
        }
    }
}
