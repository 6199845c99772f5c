//! Kaggle's agents do here what they do under the real package.

use crate::{classes::Class, contests::json, program::feed};
use std::{fs, process::Command};

const FIRST_FREE: &str = "obs.board.index(0)";

/// Agents that play under the real package. Each is the lines before its function, and those in it.
const PLAYING: [(&str, &str); 6] = [
    ("me = []", "me.append(obs.mark); assert len(set(me)) == 1"),
    ("", "obs.free = 1; assert obs['free'] == 1"),
    (
        "",
        "range(config.actTimeout); range(config.timeout); assert obs.remainingOverageTime == 60 and type(obs.step) is int",
    ),
    (
        "import os",
        "open(os.path.join(os.path.dirname(config['__raw_path__']), 'book.txt'))",
    ),
    (
        "import helper",
        "print('= 9'); import random; random.choice([helper])",
    ),
    ("import time", "time.sleep(2.2 * (obs.step < 2))"),
];

/// Agents that play here and fail there, each with what it returns and with the note that `check` gives.
const FAILING: [(&str, &str, &str); 4] = [
    (
        "import numpy",
        "numpy.int64(obs.board.index(0))",
        "kaggle-type",
    ),
    ("pass", "float(obs.board.index(0))", "kaggle-type"),
    ("import helper", FIRST_FREE, "kaggle-late-import"),
    ("open('agent/book.txt')", FIRST_FREE, "kaggle-relative-path"),
];

fn class_with(before: &str, body: &str, result: &str) -> Class {
    let class = Class::new("");
    class.write(
        "agent/main.py",
        format!("{before}\ndef agent(obs, config):\n    {body}\n    return {result}\n"),
    );
    class.write("agent/helper.py", "");
    class.write("agent/book.txt", "");
    class.write("random.py", "raise SystemExit('a rival')");
    class
}

fn on_kaggle(class: &Class) -> String {
    let mut python = Command::new("python3");
    let ran = feed(
        python
            .arg("tests/bots/kaggle_status.py")
            .arg(class.path("agent/main.py")),
        b"",
    );
    ran.stdout
        .lines()
        .find_map(|line| line.strip_prefix("status: "))
        .unwrap_or_else(|| panic!("{ran:?}"))
        .into()
}

/// The ids of all checks that are not plainly right.
fn findings(class: &Class, player: &str) -> Vec<String> {
    let result = json(&class.run(&format!(
        "check connect4 {player} --move-time 2s --reserve 60s --json"
    )));
    assert_eq!(result["passed"], true, "{result}");
    let notes = result["checks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|check| check["id"].as_str().unwrap());
    notes
        .filter(|id| id.starts_with("kaggle"))
        .map(String::from)
        .collect()
}

#[test]
#[ignore = "needs Python with kaggle-environments"]
fn what_plays_there_plays_here() {
    for (before, body) in PLAYING {
        let class = class_with(before, body, FIRST_FREE);
        assert_eq!(on_kaggle(&class), "DONE DONE", "{body}");
        let ran = class.run("match connect4 kaggle:agent/main.py random --games 2 --move-time 2s --reserve 60s --json");
        assert_eq!(json(&ran)["players"][0]["forfeits"], 0, "{body}: {ran:?}");
    }
}

#[test]
#[ignore = "needs Python with kaggle-environments"]
fn check_warns_of_what_fails_only_there() {
    for (body, result, note) in FAILING {
        let class = class_with("", body, result);
        let mut python = Command::new("python3");
        let real = feed(
            python
                .arg("tests/bots/kaggle_status.py")
                .arg(class.path("agent/main.py")),
            b"",
        );
        assert!(
            real.stdout.contains("ERROR")
                || real.stdout.contains("INVALID")
                || real.stderr.contains("TypeError: list indices"),
            "{body}: {real:?}"
        );
        assert_eq!(findings(&class, "kaggle:agent/main.py"), [note]);
    }
    assert_eq!(
        findings(
            &class_with("import helper", "pass", FIRST_FREE),
            "kaggle:agent/main.py"
        ),
        [""; 0]
    );
}

#[test]
#[ignore = "needs Python"]
fn an_archive_finds_its_files_where_kaggle_unpacks_them() {
    let class = class_with(
        "import helper",
        "open(f'/kaggle_simulations/agent/{helper.NAME}')",
        FIRST_FREE,
    );
    class.write("agent/helper.py", "import os\nNAME = min(os.listdir('/kaggle_simulations/agent'), key=len).replace('main.py', 'book.txt')");
    for (folder, content, notes) in [("agent", ".", &[][..]), (".", "agent", &["kaggle-main"])] {
        let mut tar = Command::new("tar");
        tar.args(["-czf", "submission.tar.gz", "-C", folder, content])
            .current_dir(class.path(""));
        assert!(tar.status().unwrap().success());
        assert_eq!(
            findings(&class, "kaggle:submission.tar.gz --confine"),
            notes
        );
    }
    fs::rename(class.path("agent/main.py"), class.path("agent/mine.py")).unwrap();
    assert_eq!(findings(&class, "kaggle:agent/mine.py"), ["kaggle-module"]);
}

#[test]
#[ignore = "needs Python"]
fn the_advice_fits_an_agent() {
    let cases = [
        (
            "import time",
            "time.sleep(1)",
            FIRST_FREE,
            "a --reserve if only some moves are slow",
        ),
        (
            "raise ImportError(\"No module named 'kaggle_environments'\")",
            "pass",
            FIRST_FREE,
            "pip install kaggle-environments",
        ),
        ("", "pass", "7", "counted from 0"),
        ("", "pass", "1 // 0", "raised an exception"),
    ];
    for (before, body, result, advice) in cases {
        let ran = class_with(before, body, result)
            .run("check connect4 kaggle:agent/main.py --move-time 500ms");
        assert!(
            ran.code == Some(1) && ran.stdout.contains(advice) && !ran.stdout.contains("lush"),
            "{ran:?}"
        );
    }
}
