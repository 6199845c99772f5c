//! `spielzug solve`.

use crate::program::{PROGRAM, encodings, feed, run};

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
        "4-4-5-3",
        "4|4|5|3",
        "4 - 4 - 5 - 3",
        "4 -> 4 -> 5 -> 3",
        "4 4 5 3 -> 2",
        "4,4,5.0,3.0,,",
        "[4, 4, 5, 3]",
        "(4, 4, 5, 3): 2",
        r#"{"id": 7, "moves": [4, 4, 5, 3], "score": 2}"#,
        "ddec",
        "D,D,E,C",
        "d1 d2 e1 c1",
        "d1d2e1c1 loss",
        "1. d1 d2 2. e1 c1",
        "4453 a bad one",
        "4453 1 2 3 4 5 6 7",
        "4453 -1 -2 -3",
        "4453,0.1,0.2,0.3",
        "4453 x1 x2 x3",
        "4453 1.5e+06",
        "4453 2 4",
        "4453,2,4",
        "4453 d1",
        "4453 a, b",
        "4453.",
        "4453\tface",
        "4 4 5 3!",
        "4,4,5,3.",
        "4,4,5,3,win,1",
        "[4. 4. 5. 3.]",
        "3) 4453",
        "d1 d2 e1 c1+",
        "d1 d2 e1 c1 a trap",
        r#"{"position": "4453", "moves": [1, 2, 3]}"#,
        r#"4453 {"moves": []}"#,
        r#"{"board": 3, "kind": "moves", "moves": "4453"}"#,
        r#"{"board": [], "moves": [4, 4, 5, 3]}"#,
    ];
    for line in lines {
        let ran = run("solve", line);
        assert_eq!(
            (ran.stdout.as_str(), ran.code),
            ("4453 -2\n", Some(0)),
            "{line}"
        );
    }
    assert_eq!(run("solve", "3;4;4;2;6\n4 4\n").stdout, "34426 -1\n44 1\n");
}

#[test]
fn its_own_output_reads_back_even_where_it_looks_like_two_moves() {
    let first = run("solve", "1\n2\n3\n4\n5\n6\n7\n");
    assert_eq!(
        (first.stdout.as_str(), first.stderr.as_str()),
        ("1 2\n2 1\n3 0\n4 -1\n5 0\n6 1\n7 2\n", "")
    );
    let again = run("solve", &first.stdout);
    assert_eq!((&again.stdout, again.code), (&first.stdout, Some(0)));
    assert!(again.stderr.starts_with(
        "spielzug: line 1: this is read as the move 1 and its score; two moves are written 12\n"
    ));
}

#[test]
fn one_move_and_its_score_are_not_taken_for_two_moves() {
    for line in ["1,2", "1\t2", "[1] 2", "\"1\",2", "\"1\",\"2\"", "[1], 5"] {
        assert_eq!(answer("", line), "1 2", "{line}");
    }
    for line in ["[1, 2]", "\"1,2\",5", "(1, 2), 5, 3"] {
        assert_eq!(answer("", line), answer("", "12"), "{line}");
    }
    assert_eq!(answer("", "1,3"), answer("", "13"));
    for line in [
        "[]",
        "[] 1",
        r#"{"moves": [], "score": 1}"#,
        r#"{"moves": ""}"#,
    ] {
        assert_eq!(answer("", line), "start 1", "{line}");
    }
}

#[test]
fn a_numbered_line_is_never_solved_by_its_number_in_silence() {
    let refused = [
        "3,\"4,4,5,3\"",
        "3,[4,4,5,3]",
        "3\t4 4 5 3",
        "17,ddec",
        "17\tstart",
        "17,4,4,5,3,2,1,1",
        "A,4453",
        "bad 4453",
        "4-4 5-3",
    ];
    for line in refused {
        let refusal = answer("", line);
        assert!(refusal.contains("--fields 2"), "{line}: {refusal}");
    }
    for line in ["17 ddec", "17 4 4 5 3 2 1 1"] {
        let ran = run("solve", line);
        assert_eq!(ran.stdout, run("solve", "17").stdout);
        assert!(ran.stderr.contains("--fields 2"), "{line}: {ran:?}");
    }
}

#[test]
fn moves_that_break_off_and_go_on_are_not_solved_in_part() {
    let cases = [
        ("4,4,,5,3", "there is an empty field before a move"),
        ("4\t4\t\t5", "there is an empty field before a move"),
        (
            "4,4,55,3",
            "'55' stands in a list of moves, and is no move; --fields picks the position",
        ),
        (
            "[4, 4, 53]",
            "'53' stands in a list of moves, and is no move; --fields picks the position",
        ),
        (
            "4 x 3",
            "'x' stands in a list of moves, and is no move; --fields picks the position",
        ),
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

/// What `solve` with these `flags` prints for one `line`.
fn answer(flags: &str, line: &str) -> String {
    let ran = run(&format!("solve --every-line {flags}"), line);
    assert_eq!(ran.code == Some(0), !ran.stdout.starts_with('?'), "{ran:?}");
    ran.stdout.trim_end().into()
}

const AFTER_4453: &str = "......./......./......./......./...y.../..yrr..";

fn uci_row() -> String {
    let columns = [
        "bbbbbb", "bbbbbb", "obbbbb", "xobbbb", "xbbbbb", "bbbbbb", "bbbbbb",
    ];
    Vec::from_iter(columns.concat().chars().map(String::from)).join(",")
}

fn kaggle_list() -> String {
    "0, ".repeat(28) + "0, 0, 0, 2, 0, 0, 0, 0, 0, 2, 1, 1, 0, 0"
}

#[test]
fn a_list_of_cells_is_a_board() {
    let (uci, kaggle) = (uci_row(), kaggle_list());
    let empty_rows = "[0,0,0,0,0,0,0],".repeat(4);
    let lines = [
        uci.clone(),
        format!("{uci},loss"),
        kaggle.clone(),
        kaggle.replace('2', "-1") + ", -1",
        format!("[{kaggle}] 1"),
        format!(r#"{{"step": 4, "board": [{kaggle}], "mark": 1}}"#),
        format!("{{'board': [{kaggle}]}}"),
        format!(r#"{{"board": [{kaggle}], "moves": []}}"#),
        format!(r#"{{"moves": 4, "board": [{kaggle}]}}"#),
        format!("[{empty_rows}[0,0,0,2,0,0,0],[0,0,2,1,1,0,0]]"),
    ];
    for line in lines {
        assert_eq!(answer("", &line), format!("{AFTER_4453} -2"), "{line}");
    }
    let heads = ('a'..='g').flat_map(|column| (1..=6).map(move |row| format!("{column}{row},")));
    assert_eq!(answer("", &(String::from_iter(heads) + "class")), "");
}

#[test]
fn a_line_with_two_readings_is_refused_with_the_flags_that_choose_one() {
    let after_1 = "1 2".to_string();
    let (board, numbered_uci) = (format!("{AFTER_4453} -2"), format!("1,{}", uci_row()));
    let labelled_kaggle = kaggle_list() + ", 1";
    let cases = [
        ("1,4453", "--fields 1", after_1.as_str()),
        ("1,4453", "--fields 2", "4453 -2"),
        ("12,4,4,5,3", "--fields 2-", "4453 -2"),
        ("1 d1d2e1c1", "--fields 2", "4453 -2"),
        (&labelled_kaggle, "--fields 1-42", &board),
    ];
    for (line, flag, expected) in cases {
        let refusal = answer("", line);
        assert!(
            refusal.starts_with('?') && refusal.contains(flag),
            "{line}: {refusal}"
        );
        assert_eq!(answer(flag, line), expected);
    }
    assert_eq!(answer("--fields 2-", &numbered_uci), board);
    assert!(answer("", &numbered_uci).starts_with('?'));
}

#[test]
fn fields_are_counted_as_in_a_spreadsheet() {
    let cases = [
        ("2", "0,\"[4, 4, 5, 3]\",-2"),
        ("2", "0\t[4, 4, 5, 3]\t-2"),
        ("2", "1,\"4 4 5 3\",2"),
        ("2", "17   4453   2"),
        ("2", "17 4,4,5,3"),
        ("1", "4 4 5 3,2"),
        ("3", "3,,4453,2"),
        ("3", "1\tGame 12\t4453\t2"),
        ("3", "4,\"Lee, A\",4453,2"),
        ("3", "4;0,5;4453"),
        ("2-7", "1,4,4,5,3,,,2"),
    ];
    for (fields, line) in cases {
        let flag = format!("--fields {fields}");
        assert_eq!(answer(&flag, line), "4453 -2", "{line}");
    }
    let ran = run("solve --fields 2", b"M\xfcller;4453\n");
    assert_eq!(ran.stdout, "4453 -2\n");
}

#[test]
fn a_header_tells_where_the_positions_are() {
    let tables = [
        ",moves,score\n0,4453,-2\n2,4,-1\n",
        "# games\nsep=;\nId;Name;Position\n1;A;4453\n2;B;4\n",
        "id,m1,m2,m3,m4,score\n1,4,4,5,3,2\n2,4,,,,1\n",
        ",0,1,2,3\n0,4,4.0,5.0,3.0\n1,4,,,\n",
        "0,1,2,3\n4,4,5,3\n4,,,\n",
        "4453 moves\n4\n",
        "moves,note,disk\n4453,\"two\nlines\",5\" disk\n4,x,y\n",
        "moves\n4,4,5,3\n4\n",
        "Name,Moves,Unnamed: 2,Unnamed: 3,Unnamed: 4\nAnn,4,4,5,3\nBo,4,,,\n",
        "#,1,2,3,4\n1,4,4,5,3\n2,4,,,\n",
        "- 4453\n---- # endgames\n* 4\n",
        "moves score\n4453 -2\n4 -1\n",
        "moves score # by Ann, May\n4453 -2\n4 -1\n",
        "Moves from the club night\n4,4,5,3\n4\n",
        "player1,player2,moves\n3,4,4453\n1,2,4\n",
        "Nr;Moves;;;;Score\n1;4;4;5;3;-2\n2;4;;;;1\n",
        "id,m1,m2,m3,m4\n1,4,4,5,3\n2,4,NA,NA,NA\n",
        "| id | moves |\n|---|---|\n| 1 | 4453 |\n| 2 | 4 |\n",
        ",0\n0,4453\n1,4\n",
        "id,note,moves\n1,a;b|c,4453\n2,5\" disk :(,4\n",
        "id,note,moves\n1,\"one\n\n44,\"\"two\"\"\n\",4453\n2,,4\n",
    ];
    for table in tables {
        let ran = run("solve", table);
        let expected = ("4453 -2\n4 -1\n", Some(0));
        assert_eq!((ran.stdout.as_str(), ran.code), expected, "{table}");
    }
    let titled = run("solve", "My openings\n\nid,moves\n2,4\n");
    assert_eq!((titled.stdout.as_str(), titled.code), ("4 -1\n", Some(1)));
    let spilled = run("solve", "id,moves,score\n1,4,4,5,3,2").stderr;
    assert!(spilled.contains("more fields than the header"), "{spilled}");
    assert_eq!(run("solve", "Some moves\n434343 1\n").stdout, "434343 18\n");
    assert_eq!(
        answer("--from-zero", "0,1,2,3"),
        answer("--from-zero", "0123")
    );
}

#[test]
fn a_line_with_a_hash_may_be_a_header() {
    let tables = [
        "#,note,moves\n1,a,4453\n2,x,4\n",
        "#,m1,m2,m3,m4\n1,4,4,5,3\n2,4\n",
        "#\tname\tmoves\n17\tAnn\t4453\n18\tBo\t4\n",
        "#|name|moves\n1|Ann|4453\n2|Bo|4\n",
        "# ,name,moves\n1,Ann,4453\n2,Bo,4\n",
        "| # | name | moves |\n|---|---|---|\n| 1 | a | `4453` |\n| 2 | b | `4` |\n",
        "# m1,m2,m3,m4\n4,4,5,3\n4\n",
        "# id m1 m2 m3 m4\n# of Monday\n2 4 4 5 3 # good\n3 4\n",
        "\"# id\",\"m1\",\"m2\",\"m3\",\"m4\"\n1,4,4,5,3\n2,4\n",
        "| name | moves | score |\n|:-:| - |--|\n| #1 | 4453 | -2 |\n| #2 | 4 | -1 |\n",
        "#,name,moves\n123,Ann,4453\n124,Bo,4\n",
        // These are plain comments.
        "# moves,score\n4453,1\n4\n",
        "# position,score,moves\n4453,-2,4\n4\n",
        "#\tof Monday\n4453\t1\n4\t-1\n",
        "#,saved,today\n4453,-2,x\n4,-1,y\n",
        "# name,moves\nid,name,moves\n1,Ann,4453\n2,Bo,4\n",
    ];
    for table in tables {
        let ran = run("solve", table);
        let output = (ran.stdout.as_str(), ran.stderr.as_str());
        assert_eq!(output, ("4453 -2\n4 -1\n", ""), "{table}");
    }
}

#[test]
fn a_line_that_may_be_a_header_or_a_comment_gets_a_warning() {
    let cases = [
        (
            "#\tname\tmoves\tnote\n1\tAnn\t4453\n",
            "4453 -2\n",
            "header",
        ),
        ("#id,name,moves\n1,Ann,4453\n", "4453 -2\n", "header"),
        ("#,m1,m2,m3,m4\n2,4,4,5\n", "445 2\n", "header"),
        ("#,moves,score\n44,1\n", "44 1\n", "comment"),
        ("#\tmoves\tscore\n4453\t1\n", "4453 -2\n", "comment"),
        ("# opening, moves\n445,3\n", "445 2\n", "comment"),
        ("# a line, moves, commas\n4,4,5\n", "445 2\n", "comment"),
        (
            "# Format: move1 move2 move3 ...\n4 4 5 3\n",
            "4453 -2\n",
            "comment",
        ),
        (
            "# move1,move2,move3,...,moveN\n4,4,5,3\n",
            "4453 -2\n",
            "comment",
        ),
        ("# seq v1 v2 v3\n445 2 -1 0\n", "445 2\n", "comment"),
        ("#,moves,score\n445,2,win\n", "445 2\n", "comment"),
        ("# opening,score,moves\nstart,1,0\n", "start 1\n", "comment"),
        (
            "#id,name,moves\n1,Ann,9\n2,Bo,4453\n",
            "4453 -2\n",
            "header",
        ),
        ("# id,m1,m2,m3\n4 4 5\n", "445 2\n", "comment"),
        ("# game,moves\n4,4,5,3\n", "4453 -2\n", "comment"),
    ];
    for (table, scores, role) in cases {
        let ran = run("solve", table);
        assert_eq!(ran.stdout, scores, "{table}");
        assert!(
            ran.stderr.contains(&format!("line 1 is read as a {role}")),
            "{table}"
        );
    }
    let unknown_heads = run("solve", "#,name,game\n1,Ann,4453\n").stderr;
    assert!(unknown_heads.contains("if '4453' is the position"));
}

#[test]
fn tables_of_markdown_numpy_and_r_are_read_or_refused_for_their_cause() {
    assert_eq!(answer("--fields 2", "| 1 | 4453 |"), "4453 -2");
    let unknown_heads = "| # | Opening | Sequence |\n|---|---|---|\n| 1 | a | 4453 |\n";
    let picked = run("solve --fields 3", unknown_heads);
    assert_eq!(
        (picked.stdout.as_str(), picked.code),
        ("4453 -2\n", Some(0))
    );
    let with_hash = [
        "Bob 4453 # compare 443, 445",
        "Bob 4453 #compare 443, 445",
        "Round 1 game # 2,4453",
        "Round 1 #2,4453",
        "Round 1 #2, 4453",
        "Game # 1; 4,4,5,3",
        "Round 1 #final,4453",
        "Bob [4,4,5,3] # good, quick",
        "Bob ddec # good; quick",
        "Bob 4453 win # compare 443, 445",
        "\"Ann Lee\" 4453 # 2nd game, quick",
        "\"Game 1 # final\",4453",
    ];
    for row in with_hash {
        assert_eq!(answer("--fields 2", row), "4453 -2", "{row}");
    }
    assert_eq!(
        answer("", r#"{"name": "game #1", "moves": "4453"}"#),
        "4453 -2"
    );
    let numpy = ["4", "4", "5", "3"].map(|column| format!("{column}.000000000000000000e+00"));
    assert_eq!(answer("", &numpy.join(" ")), "4453 -2");
    for commented in ["4,4,5,3#good", "4 4 5 3# 2 is better", "d1 d2 e1 c1#good"] {
        assert_eq!(answer("", commented), "4453 -2");
    }
    let with_gap = run("solve", "id,m1,m2,m3\n1,,4,5\n").stderr;
    assert!(with_gap.contains("an empty field"), "{with_gap}");
    let of_r = "m1,m2,m3,m4\n1,4,4,5,3\n";
    assert!(
        run("solve", of_r)
            .stderr
            .contains("more fields than the header")
    );
    assert_eq!(run("solve --fields 2-", of_r).stdout, "4453 -2\n");
}

#[test]
fn under_a_header_that_is_not_understood_the_number_of_a_row_is_no_move() {
    let tables = [
        "id,seq\n1,4\n",
        "id moves score\n1 4 -1\n",
        "   moves  score\n1  4  -1\n",
        "id,moves,position\n1,4,-\n",
    ];
    for table in tables {
        let ran = run("solve", table);
        assert_eq!((ran.stdout.as_str(), ran.code), ("", Some(1)), "{table}");
        assert!(ran.stderr.contains("line 2: the first field is a move"));
        assert_eq!(run("solve --fields 2", table).stdout, "4 -1\n", "{table}");
    }
    for titled in ["My best games ever\n4 4 5 3", "Games,,,\n4,4,5,3"] {
        assert_eq!(run("solve", titled).stdout, "4453 -2\n", "{titled}");
    }
    let two_heads = run("solve", "moves,position\n4,4453\n").stderr;
    assert!(two_heads.contains("(--fields 1 or --fields 2)"));
}

#[test]
fn a_reading_that_may_be_wrong_comes_with_a_warning() {
    let cases = [
        ("4,1", "41 4", "this is read as two moves"),
        ("12,3303", "12 -2", "or it begins with '3303'"),
        ("game,moves\n4453,4", "4 -1", "if '4453' is the position"),
        ("4453;\"an idea:", "4453 -2", "a quote is not closed"),
        (
            "moves,note\n4453,\"a\n4,\"b\"",
            "4453 -2",
            "begins in line 2",
        ),
    ];
    for (list, solved, warning) in cases {
        let ran = run("solve", list);
        assert_eq!((ran.stdout.trim_end(), ran.code), (solved, Some(0)));
        assert!(ran.stderr.contains(warning), "{list}: {ran:?}");
    }
}

#[test]
fn a_line_that_is_refused_leaves_the_others_as_they_are() {
    let cases = [
        ("4,4,9,3\n4,4,5,3", "is none of the 7 columns"),
        ("Bad openings\n4453", "this is a title"),
        ("line,top1,top2,top3\n4453,4,3,5", "line 1: "),
        ("moves\n\"4,453\"\n4453", "'453' stands in the fields"),
        (
            "m1 m2 m3 m4\n1 4 4 5 3\n4 4 5 3",
            "more fields than the header",
        ),
        ("{\"id\": 3}\n4453", "none of the keys"),
        ("[{\"moves\": [4]}]\n4453", "one object on each line"),
    ];
    for (list, cause) in cases {
        let ran = run("solve", list);
        assert_eq!((ran.stdout.as_str(), ran.code), ("4453 -2\n", Some(1)));
        assert!(ran.stderr.contains(cause), "{list}: {ran:?}");
    }
    let ran = run("solve --fields 2", b"Nr;Z\xfcge\n1;4453\n");
    assert_eq!((ran.stdout.as_str(), ran.code), ("4453 -2\n", Some(0)));
}

#[test]
fn a_quote_that_never_closes_is_named() {
    let ran = run("solve", "moves,note\n4,ok\n44,\"oops\n4453,ok\n");
    assert_eq!((ran.stdout.as_str(), ran.code), ("4 -1\n", Some(1)));
    assert!(ran.stderr.contains("a quote in line 3 is not closed"));
}

#[test]
fn columns_count_from_zero_on_request() {
    assert_eq!(answer("--from-zero", "3342"), "3342 -2");
    assert_eq!(answer("--from-zero", "[3, 3, 0, 3]"), "3303 -3");
    assert_eq!(answer("--from-zero", "ddec"), "3342 -2");
    assert!(answer("", "3303").contains("--from-zero"));
}

#[test]
fn moves_are_played_on_a_board_of_any_size() {
    assert_eq!(answer("--size 6x4", "start"), "start -1");
    // Red wins with its fourth stone, of the 54 that it has.
    for line in ["10,10,11,11,12,12", "jjkkll", "10-10-11-11-12-12"] {
        assert_eq!(answer("--size 12x9", line), "jjkkll 51");
    }
    assert_eq!(answer("--size 12x9", "jjkkll 51"), "jjkkll 51");
}

#[test]
fn each_refusal_names_its_cause() {
    let cases = [
        ("", "4444444"),
        ("", "d1 d3"),
        ("", "43434344"),
        ("", "8"),
        ("--size 6x5", &uci_row()),
        ("", &uci_row().replacen('b', "x", 2)),
        ("--size 5x4", "3 1"),
        ("--size 12x4", "11"),
        ("--fields 3", "1,4453"),
        ("--fields 1-2", "4453 x"),
        ("--fields 2", "0,,1"),
        ("", "4,45344E+11"),
    ];
    let told = cases.map(|(flags, line)| format!("{flags} {line:.20}\n{}", answer(flags, line)));
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn every_line_gets_one_on_request() {
    let ran = run(
        "solve --every-line --outcome",
        "# games\n4453\n\n49\n434343\n3\n",
    );
    let lines = Vec::from_iter(
        ran.stdout
            .lines()
            .map(|line| line.split(',').next().unwrap()),
    );
    assert_eq!(
        lines,
        ["", "4453 loss", "", "? move 2", "434343 win", "3 draw"]
    );
}

#[test]
fn a_position_whose_time_is_up_gets_its_bounds_and_the_next_its_score() {
    let ran = run("solve --size 12x9 --time 50ms", "start\njjkkll\n");
    assert_eq!((ran.stdout.as_str(), ran.code), ("jjkkll 51\n", Some(1)));
    let complaint = "line 1: 'start': no exact score within the time; the score is from -";
    assert!(ran.stderr.contains(complaint), "{ran:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_solver_uses_the_table_that_it_can_get() {
    let script = r#"ulimit -v 100000 && exec "$0" solve --no-book --table 4096 --threads 64"#;
    let mut shell = std::process::Command::new("sh");
    let ran = feed(shell.args(["-c", script, PROGRAM]), b"4453\n");
    assert_eq!((ran.stdout.as_str(), ran.code), ("4453 -2\n", Some(0)));
}
