//! Solutions in the dialect of 1998 run unchanged.

use crate::program::{Ran, command, feed};
use std::{fs, path::Path};

/// Each is put before a right solution in that dialect. `expect` raises an exception for `false`.
const OLD_CODE: [&str; 14] = [
    "fun show (n : int) = (print n; print \" \"; print 1.5; print true); val _ = show 1;",
    "expect (makestring 1.5 ^ makestring ~2 ^ makestring true = \"1.5~2true\");",
    "fun same (a : real, b) = a = b; expect (same (0.5 + 0.5, 1.0) andalso [(1, 2.0)] <> [(1, 3.0)] andalso \"ab\" = \"a\" ^ \"b\");",
    "System.Control.Print.printLength := 50; System.Print.printDepth := 9; val t = System.Timer.check_timer (System.Timer.start_timer ());",
    "expect (Integer.max (1, 2) = 2 andalso Integer.makestring 3 = \"3\" andalso 7 quot ~2 = ~3 andalso (1 before 2) = 1);",
    "expect (Bits.orb (Bits.lshift (1, 4), Bits.andb (7, Bits.notb 1)) = 22);",
    "local open Array infix 9 sub val a = arrayoflist [1, 2] in val _ = (update (a, 0, 5); expect (a sub 0 = 5)) end;",
    "outputc std_err \"x\"; expect (input_line (open_string \"a\\nb\") = \"a\\n\" andalso end_of_stream std_in); open_in \"none\" handle Io _ => std_in;",
    "expect (ceiling (ln (exp 2.5)) = 3 andalso truncate (4.0 * arctan 1.0) = 3 andalso ((sqrt ~1.0; false) handle Sqrt => true));",
    "expect ((List.nth ([1], 3) handle List.Nth => 7) = 7 andalso (hd [] handle Tl => 1 | Hd => 2) = 2);",
    "val where = 3; abstraction A : sig val x : int end = struct val x = where end; fun id (x : '1a) = x;",
    "fun edge (1 | 7) = true | edge _ = false;",
    "val twice = rev o rev; val both = (twice [1], twice [true]); val _ = let val g = map (fn x => x) in (g [1], g [true]) end;",
    "print \"= 9\\n? no\\n\"; output (std_out, \"= 9\\n\");",
];

fn vintage() -> String {
    fs::read_to_string("docs/contest/bots/vintage.sml").unwrap()
}

/// Lets the solution at `file` play one game.
fn play(file: &Path, flags: &[&str], path: &std::ffi::OsStr) -> Ran {
    let player = format!("sml:{}", file.display());
    let words = [
        "match",
        "connect4",
        &player,
        "random",
        "--games",
        "1",
        "--move-time",
        "20s",
    ];
    feed(command(&words).args(flags).env("PATH", path), b"")
}

fn play_text(text: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("vier.sml"), text).unwrap();
    play(
        &folder.path().join("vier.sml"),
        &[],
        &std::env::var_os("PATH").unwrap(),
    )
}

/// A folder with all of `/usr/bin` but Poly/ML.
pub fn path_without_poly() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir("/usr/bin")
        .unwrap()
        .flatten()
        .filter(|entry| entry.file_name() != "poly")
    {
        std::os::unix::fs::symlink(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    folder
}

#[test]
#[ignore = "needs Poly/ML and SML/NJ"]
fn the_old_basis_is_there_under_both_compilers() {
    let expect = "fun expect true = () | expect false = raise Match;";
    for code in OLD_CODE {
        let ran = play_text(&format!("{expect}\n{code}\n{}\x1a rubbish", vintage()));
        assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""), "{code}");
    }
    assert!(
        play_text(&format!("{expect}\nexpect false;\n{}", vintage()))
            .stderr
            .contains("raised Match")
    );

    let (folder, path) = (tempfile::tempdir().unwrap(), path_without_poly());
    let all = Vec::from_iter(OLD_CODE.into_iter().filter(|code| !code.contains("twice")));
    fs::write(
        folder.path().join("all.sml"),
        format!("{expect}\n{}\n{}", all.join("\n"), vintage()),
    )
    .unwrap();
    assert_eq!(
        play(&folder.path().join("all.sml"), &[], path.path().as_os_str()).stderr,
        ""
    );
}

#[test]
#[ignore = "needs Poly/ML"]
fn the_entry_point_is_found_among_namesakes_and_the_colours_may_be_left_out() {
    let inner = "val _ = let fun aSpielzug x = x and bSpielzug x = x and cSpielzug x = x and dSpielzug x = x in 1 end; fun zeigeSpielzug x = x + 1;";
    let without_colours = Vec::from_iter(
        vintage()
            .lines()
            .filter(|line| !line.starts_with("datatype")),
    )
    .join("\n");
    assert!(without_colours.len() < vintage().len() - 20);
    assert_eq!(
        play_text(&format!("{without_colours};\n{inner}")).stderr,
        ""
    );
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Poly/ML"]
fn use_finds_files_beside_the_solution_but_none_that_confinement_hides() {
    let folder = tempfile::tempdir().unwrap();
    let path = std::env::var_os("PATH").unwrap();
    fs::create_dir(folder.path().join("ann")).unwrap();
    fs::write(folder.path().join("ann/REGELN.SML"), vintage()).unwrap();
    fs::write(folder.path().join("rival.sml"), vintage()).unwrap();
    let main = folder.path().join("ann/main.sml");
    for (used, plays) in [
        ("regeln.sml", true),
        ("C:\\\\SML\\\\regeln.sml", true),
        ("../rival.sml", false),
    ] {
        fs::write(&main, format!("use \"{used}\";")).unwrap();
        assert_eq!(
            play(&main, &["--confine"], &path).stderr.is_empty(),
            plays,
            "{used}"
        );
    }
}

#[test]
#[ignore = "needs Poly/ML and SML/NJ"]
fn the_students_real_error_is_shown_with_its_line() {
    let cases = [
        (
            "val sum = fold (op +) [1] 0;\nval wrong = sum + \"three\";",
            "vier.sml:2: error: Type error",
        ),
        (
            "val c = hd (explode \"a\") = #\"a\";\n\nval wrong = nothing;",
            "vier.sml:3: error: Value or constructor (nothing)",
        ),
        (
            "fun edge (1 | 7) = true | edge _ = false;\nval wrong = nothing;",
            "vier.sml:2.13-2.20 Error: unbound",
        ),
        (
            "val empty = rev [];\nval both = (1 :: empty, true :: empty);",
            "value restriction",
        ),
        (
            "val one = nth ([1], 0);\nval test = tl [] : int list;",
            "a test call, has raised Tl",
        ),
        (
            "val one = 1;\n(* a (* nested *) comment\nfun aSpielzug (b, _, c) = (b, c, 0);",
            "vier.sml:2: the comment that begins here is never closed",
        ),
        ("fun zug x = x;", "no function whose name ends in Spielzug"),
        (
            "fun aSpielzug a b c = (a, 0, 0);",
            "aSpielzug is no function at top level of the type",
        ),
    ];
    for (text, words) in cases {
        let ran = play_text(text);
        assert!(
            ran.stderr.contains(words) && !ran.stderr.contains("/solution/"),
            "{text}: {ran:?}"
        );
    }
}

#[test]
#[ignore = "needs Poly/ML and SML/NJ"]
fn a_solution_that_refuses_to_choose_is_told_so() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("vier.sml");
    let text = "fun aSpielzug (board : Farbe list, _ : Farbe, column : int) = (board, column, 5);";
    fs::write(&file, text).unwrap();
    let player = format!("sml:{}", file.display());
    let words = ["check", "connect4", &player, "--move-time", "20s"];
    let ran = feed(&mut command(&words), b"");
    assert!(
        ran.stdout.contains("= 0 message=5") && ran.stdout.contains("has refused a legal call"),
        "{ran:?}"
    );
}
