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
