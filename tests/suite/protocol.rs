//! The parser, under seeded property tests.

use crate::transcripts::answer;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use spielzug::protocol::{Request, Settings, reply};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1998),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The requests of the example transcripts, but for those that search.
fn requests() -> Vec<String> {
    let texts = transcript_files()
        .into_iter()
        .map(|path| std::fs::read_to_string(path).unwrap());
    let lines = texts.flat_map(|text| {
        text.lines()
            .flat_map(|line| line.strip_prefix("> "))
            .map(String::from)
            .collect::<Vec<_>>()
    });
    lines
        .filter(|line| {
            !["solve", "analyze", "choose", " 0", ",0"]
                .iter()
                .any(|word| line.contains(word))
        })
        .collect()
}

pub fn transcript_files() -> Vec<std::path::PathBuf> {
    let mut paths: Vec<_> = std::fs::read_dir("protocol/transcripts")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    paths
}

fn is_one_reply(line: &str) -> bool {
    reply(line, &Settings::default())
        .is_none_or(|reply| reply.starts_with(['=', '?', '(']) && !reply.contains(char::is_control))
}

#[test]
fn a_request_prints_as_a_line_that_reads_back_as_the_same_request() {
    let lines = requests();
    let read: Vec<Request> = lines
        .iter()
        .filter_map(|line| Request::read(line)?.ok())
        .collect();
    assert!(read.len() > 40);
    for request in read {
        let printed = request.to_string();
        assert_eq!(Request::read(&printed), Some(Ok(request)));
    }
}

#[test]
fn english_stands_in_for_an_unknown_language() {
    assert_eq!(
        answer("spielzug connect4 444444 red 4 lang=klingon"),
        answer("spielzug connect4 444444 red 4 lang=en")
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_line_gets_one_reply_at_most(line in "(spielzug |new |xSpielzug\\(\\[|)(connect4 |)(\\PC|[\\x00-\\x20=,ry./0-9]){0,40}") {
        prop_assert!(is_one_reply(&line));
    }

    #[test]
    fn a_damaged_request_gets_one_reply(request in select(requests()), at in 0.0..1.0, cut in 0..3_usize, patch in "[ -~ä\\x1b]{0,2}|[1-9]{1,25}") {
        let mut letters: Vec<char> = request.chars().collect();
        let at = (at * letters.len() as f64) as usize;
        letters.splice(at..letters.len().min(at + cut), patch.chars());
        prop_assert!(is_one_reply(&String::from_iter(letters)));
    }

    #[test]
    fn spacing_and_letter_case_do_not_matter(request in select(requests()), gap in "[ \t\u{a0}]{1,3}", start in "\u{feff}?[ \t]{0,2}", end in "[ \t]{0,2}\r?") {
        let clean = answer(&request);
        let typed = answer(&format!("{start}{}{end}", request.to_uppercase().replace(' ', &gap)));
        if clean.starts_with('?') {
            prop_assert_eq!(typed.split(' ').nth(1), clean.split(' ').nth(1));
        } else {
            prop_assert_eq!(typed.to_lowercase(), clean.to_lowercase());
        }
    }

    #[test]
    fn any_cell_list_is_answered_in_its_own_form(cells in prop::collection::vec(select(vec!["leer", "leer", "rot", "gelb"]), 0..50), column in 1..9) {
        let reply = answer(&format!("x_Spielzug ( [{}] , rot , ~{column} )", cells.join(" , ")));
        let unchanged = format!("([{}],0,", cells.join(","));
        prop_assert!(reply.starts_with(&unchanged), "{}", reply);
    }
}
