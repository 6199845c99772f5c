//! Submissions in each language are found, built and run.

use crate::{
    classes::{Class, starter, zipped},
    contests::json,
};
use std::fs;

const HASKELL: &str = "import System.IO\nimport Strategy\n\
    main = hSetBuffering stdout LineBuffering >> interact (unlines . map (answer . words) . takeWhile (/= \"quit\") . lines)\n\
    answer (\"choose\" : rest) = \"= \" ++ choose (last rest)\nanswer _ = \"= haskell 1\"\n";
const NODE: &str = "require('readline').createInterface({ input: process.stdin }).on('line', (line) => \
    line === 'quit' ? process.exit() : console.log(line === 'hello' ? '= node 1' : '= ' + require('./lib/last.js')(line)));";
const AGENT: &str = "def make_input(board):\n    return board.index(0)\ndef agent(obs, config):\n    return make_input(obs.board)\n";

fn latin1(text: &str) -> Vec<u8> {
    text.replace('\n', "\r\n")
        .chars()
        .map(|c| c as u8)
        .collect()
}

#[test]
#[ignore = "needs Python, Poly/ML, Java, g++, make, Node and GHC"]
fn a_class_of_all_languages_gets_its_statuses() {
    let class = Class::new("rounds = 1");
    let (c, java, python) = (starter("bot.c"), starter("Bot.java"), starter("bot.py"));
    let modern = fs::read_to_string("docs/contest/bots/modern.sml").unwrap();
    let files: Vec<(&str, Vec<u8>)> = vec![
        (
            "c/BOT.C",
            latin1(&format!("/* Züge */\n#include \"helper.h\"\n{c}")),
        ),
        ("c/include/helper.h", "int helper(void);".into()),
        (
            "c/helper.c",
            "// int main() {}\nint helper(void) { return 1; }".into(),
        ),
        ("c/try.c", "int main(void) { return 0; }".into()),
        (
            "c-odd/bot.c",
            format!("int wins(void); int (*used)(void) = wins;\n{c}").into(),
        ),
        ("c-odd/win_test.c", "int wins(void) { return 0; }".into()),
        (
            "c-odd/Makefile",
            "report.pdf:\n\tno-such-latex report".into(),
        ),
        ("c-broken/bot.c", c.replace("return 0;", "return 0").into()),
        (
            "c-make/project/Makefile",
            "player: src/a.c\r\n\t$(CC) -DNEEDED -o player src/a.c\r\n".into(),
        ),
        (
            "c-make/project/src/a.c",
            format!("#ifndef NEEDED\n#error\n#endif\n{c}").into(),
        ),
        (
            "c-make/project/player",
            b"\x7fELF from another machine".into(),
        ),
        (
            "cargo/Cargo.toml",
            "[package]\nname = 'mine'\nversion = '0.1.0'\nedition = '2021'".into(),
        ),
        ("cargo/src/main.rs", starter("bot.rs").into()),
        ("cargo/target/debug/build/main.rs", "fn main( {".into()),
        (
            "cpp/bot.cpp",
            format!("#include \"count.hxx\"\n{}", starter("bot.cpp")).into(),
        ),
        ("cpp/count.hxx", latin1("inline int züge = 0;\n")),
        ("cpp/doc/Makefile", "all:\n\tfalse".into()),
        ("cpp/plot.py", "import matplotlib\n".repeat(500).into()),
        ("haskell/Main.hs", HASKELL.into()),
        (
            "haskell/Strategy.hs",
            "module Strategy where\nchoose legal = [last legal]".into(),
        ),
        (
            "java/src/main/java/de/uni/Bot.JAVA",
            latin1(&format!("package de.uni;\n// Züge\n{java}")),
        ),
        (
            "java/src/test/java/BotTest.java",
            "import org.junit.Test;".into(),
        ),
        (
            "java/old.zip",
            zipped(&[(
                "src/de/uni/Bot.java",
                format!("package de.uni;\n{java}").as_bytes(),
            )]),
        ),
        ("kaggle.py", AGENT.into()),
        ("node/index.js", NODE.into()),
        (
            "node/lib/last.js",
            "module.exports = (line) => line.at(-1);".into(),
        ),
        (
            "python/a_helper.py",
            "def helper(a, b):\n    return None".into(),
        ),
        (
            "python/vier.py",
            format!(
                "import a_helper\nopen('book.txt')\n{}",
                python.replace("sys.stdin", "getattr(sys, 'std' + 'in')")
            )
            .into(),
        ),
        ("python/book.txt", "".into()),
        (
            "python-broken/main.py",
            "import strategy\nimport no_such_module".into(),
        ),
        (
            "python-broken/strategy.py",
            "def choose(board, stone):\n    return board[0]".into(),
        ),
        ("python-package/vier/__init__.py", "".into()),
        (
            "python-package/vier/__main__.py",
            "from . import loop".into(),
        ),
        (
            "python-package/vier/loop.py",
            format!("from . import __name__ as _\n{python}").into(),
        ),
        ("random.py", AGENT.into()),
        ("rust/my bot.rs", starter("bot.rs").into()),
        ("sml/VIER.SML", modern.clone().into()),
        ("sml-bot.sml", starter("bot.sml").into()),
        (
            "sml-broken.sml",
            modern.replace("length (List", "lenght (List").into(),
        ),
    ];
    files
        .iter()
        .for_each(|(name, bytes)| class.hand_in(name, bytes));
    let ran = class.run("grade connect4 hand-in --out out --plan plan.toml");
    assert!(
        ran.code == Some(0) && !ran.stderr.contains("forfeits"),
        "{ran:?}"
    );
    let line = |line: String| {
        let problem = class.first_problem(&format!("{}.html", line.split(' ').next().unwrap()));
        assert_eq!(
            problem.is_empty(),
            line.contains("| ok |"),
            "{line}: {problem}"
        );
        line + "\n"
    };
    insta::assert_snapshot!(String::from_iter(
        class
            .table(&["name", "language", "status", "rules"])
            .into_iter()
            .map(line)
    ));
    for (student, words) in [
        ("c-broken", "bot.c:"),
        ("python-broken", "'no_such_module' is missing"),
        ("sml-broken", "sml-broken.sml:7"),
    ] {
        let problem = class.first_problem(&format!("{student}.html"));
        assert!(problem.contains(words), "{problem}");
    }
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_class_of_twelve_battleship_bots_is_marked_with_and_without_a_memory() {
    let class = Class::new("rounds = 2");
    // It knows only how often it has been asked.
    let counting = "places='A1h A3h E3h A5h E5h G5h A7h C7h E7h'; asked=0\n\
        while read -r command _; do case $command in\n hello) echo '= counting 1' ;;\n quit) break ;;\n\
        choose) asked=$((asked + 1)); shot=$((asked - 10)); letters=ABCDEFGHIJ\n\
        if [ $shot -lt 0 ]; then set -- $places; echo \"= ${!asked}\"; else echo \"= ${letters:shot%10:1}$((shot / 10 + 1))\"; fi ;;\n esac; done";
    class.hand_in("hunter/battleship.cpp", starter("battleship.cpp"));
    class.hand_in("python.py", starter("bot.py"));
    for number in 0..5 {
        class.hand_in(&format!("s{number}-counting.sh"), counting);
        class.hand_in(&format!("s{number}-first.sh"), starter("bot.sh"));
    }
    let ran = class.run("grade battleship hand-in --out out --plan plan.toml");
    assert!(
        ran.code == Some(0) && !ran.stderr.contains("forfeits"),
        "{ran:?}"
    );
    assert_eq!(class.table(&["status"]), ["ok"; 12]);
    let strategies = Vec::from_iter(
        class
            .students()
            .iter()
            .map(|student| student["strategy"].as_f64().unwrap()),
    );
    assert!(
        strategies[1..]
            .iter()
            .all(|&other| 0.0 < other && other < strategies[0]),
        "{strategies:?}"
    );
    assert_eq!(
        ["hunter.html", "s0-counting.html"].map(|page| class.first_problem(page)),
        ["", ""]
    );
}

#[test]
#[ignore = "needs Python"]
fn under_version_1_python_files_are_tried_where_they_lie_and_an_old_journal_goes_on() {
    let class = Class::new("");
    class.write(
        "cup.toml",
        "game = 'connect4'\nformat = 'round-robin'\nmove_time = '20s'\nfolder = 'hand-in'",
    );
    class.write("data.txt", "");
    class.hand_in("ann.py", format!("open('data.txt')\n{}", starter("bot.py")));
    class.hand_in("random.py", AGENT);
    let standings = json(&class.run("tournament cup.toml --out out --json"));
    assert!(
        standings["players"]
            .as_array()
            .unwrap()
            .iter()
            .all(|line| line["forfeits"] == 0),
        "{standings}"
    );

    let journal = fs::read_to_string(class.path("out/journal.jsonl")).unwrap();
    let old = journal
        .replace("src:./hand-in/ann", "cmd:python3 ./hand-in/ann")
        .replace("src:", "kaggle:");
    class.write("out/journal.jsonl", &old);
    assert!(
        old != journal
            && class
                .run("tournament cup.toml --out out")
                .stderr
                .ends_with("taken over: 2; played now: 0\n")
    );
}

#[test]
#[ignore = "needs Python"]
fn a_python_program_is_found_among_helpers_and_beside_the_starter() {
    let class = Class::new("rounds = 1");
    class.hand_in("ann/main.py", AGENT);
    class.hand_in("ann/bot.py", starter("bot.py"));
    class.hand_in("bob/vier.py", starter("bot.py"));
    for helper in 'a'..='g' {
        class.hand_in(&format!("bob/{helper}.py"), "SIZE = 7");
    }
    class.hand_in("cem/brett.py", "SIZE = 7");
    class.hand_in("cem/spieler.py", starter("bot.py") + "\ndef (");
    class.grade("hand-in");
    assert_eq!(class.table(&["status"]), ["ok", "ok", "cannot-start"]);
    let taken = class.page("ann.html")["checks"][0]["what"]["en"].to_string();
    assert!(taken.contains("kaggle:./main.py"), "{taken}");
    let problem = class.first_problem("cem.html");
    assert!(problem.contains("SyntaxError"), "{problem}");
}

#[test]
#[ignore = "needs Python"]
fn an_agent_with_a_helper_behind_it_is_told_which_function_counts() {
    let class = Class::new("rounds = 1");
    class.hand_in("ann/main.py", AGENT);
    class.hand_in(
        "bob/main.py",
        "def agent(obs, config):\n    return free(obs.board)[0]\n\n\
         def free(board):\n    return [c for c in range(7) if board[c] == 0]\n",
    );
    class.grade("hand-in");
    let taken = class.page("bob.html")["checks"][0]["what"]["en"].to_string();
    assert!(taken.contains("kaggle:./main.py"), "{taken}");
    let problem = class.first_problem("bob.html");
    assert!(problem.contains("last"), "{problem}");
}
