//! `spielzug solve`.

use crate::program::{encodings, run};

#[test]
fn scores_come_in_order_however_the_list_was_saved() {
    let list = "# a list\n4453 anything\n\n  434343\t18\n\"4444443\",x\nstart;1\n";
    for bytes in encodings(list) {
        let ran = run("solve --threads 3", bytes);
        assert_eq!(
            (ran.stdout.as_str(), ran.code),
            ("4453 -2\n434343 18\n4444443 -1\nstart 1\n", Some(0))
        );
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_is_solved() {
    let ran = run("solve --no-book", b"48\n4343434\n434343 gr\xf6\xdfer\n4x\n");
    assert_eq!((ran.stdout.as_str(), ran.code), ("434343 18\n", Some(1)));
    insta::assert_snapshot!(ran.stderr);
    assert!(
        run("solve no-such-file", "")
            .stderr
            .starts_with("spielzug: no-such-file: ")
    );
}

#[test]
fn moves_may_have_separators_between_them() {
    let lines = [
        "4,4,5,3",
        "4 4 5 3",
        "4; 4; 5; 3",
        "4\t4\t5\t3\t",
        "\"4\",\"4\",\"5\",\"3\"",
        "4,4,5,3,-2",
        "4,4,5,3,-2,1",
        "4,4,5,3,,,",
        "4,4,5,3 2",
        "\"4,4,5,3\",2",
        "4 4 5 3\t2",
        "4 4 5 3 # a draw?",
    ];
    for line in lines {
        let ran = run("solve", line);
        assert_eq!(
            (ran.stdout.as_str(), ran.code),
            ("4453 -2\n", Some(0)),
            "{line}"
        );
    }
    assert_eq!(
        run("solve", "3;4;4;2;6\n4 4\n4,0,3\n").stdout,
        "34426 -1\n44 1\n"
    );
}

#[test]
fn its_own_output_reads_back_even_where_it_looks_like_two_moves() {
    let first = run("solve", "1\n2\n3\n4\n");
    assert_eq!(
        (first.stdout.as_str(), first.stderr.as_str()),
        ("1 2\n2 1\n3 0\n4 -1\n", "")
    );
    let again = run("solve", &first.stdout);
    assert_eq!((&again.stdout, again.code), (&first.stdout, Some(0)));
    assert!(again.stderr.starts_with(
        "spielzug: line 1: this is read as the move 1 and its score; two moves are written 12\n"
    ));
}

#[test]
fn two_digits_with_a_comma_are_two_moves() {
    assert_eq!(run("solve", "1,2\n").stdout, run("solve", "12\n").stdout);
}

#[test]
fn moves_that_break_off_and_go_on_are_not_solved_in_part() {
    let cases = [
        ("4,4,,5,3", "there is an empty cell between two moves"),
        ("4\t4\t\t5", "there is an empty cell between two moves"),
        ("4,4,55,3", "'55' stands between two moves, and is no move"),
        ("4 x 3", "'x' stands between two moves, and is no move"),
        (
            "4,4;5,3",
            "the moves have different separators between them",
        ),
    ];
    for (line, cause) in cases {
        let ran = run("solve", line);
        assert_eq!((ran.stdout.as_str(), ran.code), ("", Some(1)), "{line}");
        let complaint = format!("spielzug: line 1: {cause}\n");
        assert!(ran.stderr.starts_with(&complaint), "{}", ran.stderr);
    }
}

#[test]
fn moves_behind_a_line_number_are_not_ignored_in_silence() {
    assert_eq!(
        run("solve", "1,4453\n12 44\n434343 17\n").stderr,
        "spielzug: line 1: the position is '1'; '4453' behind it is ignored\n\
         spielzug: line 2: the position is '12'; '44' behind it is ignored\n"
    );
}
