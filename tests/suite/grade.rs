//! `spielzug grade` on classes whose bots are shell scripts.

use crate::{
    classes::{Class, starter, zipped},
    contests::json,
    program::encodings,
    reports::unpacked,
};
use std::{fs, process::Command};

fn bot() -> Vec<u8> {
    starter("bot.sh").into()
}

/// It plays the last legal move, where the starter plays the first.
fn other_bot() -> Vec<u8> {
    starter("bot.sh")
        .replace("${legal%%[, ]*}", "${legal##*,}")
        .into()
}

fn packed_names(class: &Class) -> Vec<String> {
    let zip =
        zip::ZipArchive::new(fs::File::open(class.path("out/feedback.zip")).unwrap()).unwrap();
    (0..zip.len())
        .map(|index| zip.name_for_index(index).unwrap().unwrap().into())
        .collect()
}

#[test]
fn moodles_exports_give_the_same_marks_with_and_without_folders() {
    let nested = zipped(&[
        ("My Project/code/BOT.SH", &other_bot()),
        ("__MACOSX/._main.sh", b"exit"),
    ]);
    let twice_nested = zipped(&[("final.zip", &nested), (".venv/bin/main.sh", b"exit")]);
    let mut tables = Vec::new();
    for separator in ["_/", "/", "_"] {
        let name = |student, file| format!("{student}_assignsubmission_file{separator}{file}");
        let class = Class::new("");
        let files: [(&str, &[u8]); _] = [
            (&name("Zoe\u{308} Groß_11", "my_bot.sh"), &bot()),
            (&name("Zoe\u{308} Groß_11", "report.pdf"), b"%PDF"),
            (
                "Zoë Groß_11_assignsubmission_onlinetext_/onlinetext.html",
                b"<p>Done",
            ),
            (&name("Zoë Groß_12", "abgabe.ZIP"), &twice_nested),
            (&name("李 明_13", "report.pdf"), b"%PDF"),
            (&name("=1+1 <b>_14", "bot.sh"), b"echo oops >&2; exit 3"),
        ];
        class.write("export.zip", zipped(&files));
        let ran = class.grade("export.zip");
        assert_eq!(ran.code, Some(0), "{ran:?}");
        assert_eq!(
            packed_names(&class)[1],
            "Zoë Groß_11_assignsubmission_file_/feedback.html"
        );
        assert!(
            class
                .first_problem("=1+1 <b>_14_assignsubmission_file_/feedback.html")
                .contains("stderr: oops")
        );
        tables.push(ran.stdout + &fs::read_to_string(class.path("out/marks.csv")).unwrap());
    }
    assert!(
        tables.iter().all(|table| *table == tables[0]),
        "{tables:#?}"
    );
    insta::assert_snapshot!(tables[0]);
}

#[test]
fn an_ilias_export_gets_its_feedback_in_the_form_of_its_upload() {
    let class = Class::new("");
    class.hand_in("Sheet 3/Sheet 3.xlsx", "");
    class.hand_in(
        "Sheet 3/Abgaben/von Berg_Eva_e_berg_77/Verspaetete Abgabe - main.sh",
        "exec bash ./real.sh",
    );
    class.hand_in(
        "Sheet 3/Abgaben/von Berg_Eva_e_berg_77/Verspaetete Abgabe - real.sh",
        bot(),
    );
    class.hand_in("Sheet 3/Abgaben/Team 5/Ott_Jan_jott_78/bot.sh", bot());
    class.hand_in("Sheet 3/Abgaben/Team 5/Ott_Ida_iott_79/report.pdf", "");
    class.hand_in("Sheet 3/Abgaben/Team 5/Ott_Ida_iott_79/bot.sh", "exit");
    class.hand_in(
        "Sheet 3/Abgaben/Team 5/Ott_Ida_iott_79/.venv/main.sh",
        "exit",
    );
    let said = class.grade("hand-in").stderr;
    assert!(
        said.contains("several versions of bot.sh") && !said.contains(".venv"),
        "{said}"
    );
    assert_eq!(
        class.table(&["name", "id", "status"]),
        ["Team 5 | 5 | ok", "Eva von Berg | 77 | ok"]
    );
    assert_eq!(
        packed_names(&class),
        [
            "Ott_Ida_iott_79",
            "Ott_Jan_jott_78",
            "von Berg_Eva_e_berg_77"
        ]
        .map(|name| format!("multi_feedback/{name}/feedback.html"))
    );
}

#[test]
fn an_export_beside_late_submissions_stands_for_its_students() {
    let class = Class::new("rounds = 1");
    let of_moodle = |name: &str| format!("{name}_assignsubmission_file/bot.sh");
    let [ann, bob, own] = ["Ann A_1", "Bob B_2", "Lea L_3"].map(of_moodle);
    let export = zipped(&[(&ann, &bot()), (&bob, &bot())]);
    class.hand_in("group 1.zip", &export);
    class.hand_in("group 2/Abgaben/Ott_Jan_jott_78/bot.sh", bot());
    class.hand_in("group 2/Abgaben/Ott_Ida_iott_79/bot.sh", bot());
    class.hand_in("late.zip", zipped(&[(&own, &bot())]));
    class.grade("hand-in");
    assert_eq!(
        class.table(&["name"]),
        ["Ann A", "Bob B", "Ida Ott", "Jan Ott", "late"]
    );

    class.hand_in("group 1 again.zip", &export);
    let ran = class.grade("hand-in");
    assert!(
        ran.code == Some(1) && ran.stderr.contains("and also beside it"),
        "{ran:?}"
    );
}

#[test]
#[ignore = "slow"]
fn a_plain_hand_in_has_a_file_folder_or_archive_for_each_student() {
    let class = Class::new("");
    for (index, text) in encodings(&starter("bot.sh")).iter().enumerate() {
        class.hand_in(&format!("class/saved_as_it_is_{index}.sh"), text);
    }
    class.hand_in("class/a_b_sheet_3/src/bot.sh", bot());
    class.hand_in("class/c_d_sheet_3/bot.sh", bot());
    class.hand_in("class/participants.csv", "");
    class.write("loose/bot.sh", bot());
    let mut tar = Command::new("tar");
    tar.args(["-czf", "hand-in/class/J. Doe.tar.gz", "loose"])
        .current_dir(class.path(""));
    assert!(tar.status().unwrap().success());
    let ran = class.grade("hand-in");
    assert!(
        ran.stderr
            .contains("'participants.csv' is nobody's submission"),
        "{ran:?}"
    );
    let table = class.table(&["name", "id", "status"]);
    assert_eq!(
        table[..3],
        [
            "J. Doe | null | ok",
            "a_b_sheet_3 | null | ok",
            "c_d_sheet_3 | null | ok"
        ]
    );
    assert!(
        table.len() == 8 && table.iter().all(|line| line.ends_with("ok")),
        "{table:?}"
    );
}

#[test]
fn a_bad_archive_costs_only_its_student_and_stays_in_its_folder() {
    let class = Class::new("");
    let deep = (0..6).fold(zipped(&[("bot.sh", &bot())]), |inner, _| {
        zipped(&[("inner.zip", &inner)])
    });
    let many: Vec<String> = (0..10_001).map(|number| format!("{number}.sh")).collect();
    class.hand_in("bomb.zip", zipped(&[("bot.sh", &vec![b' '; 257 << 20])]));
    class.hand_in("broken.zip", &zipped(&[("bot.sh", &bot())])[..60]);
    class.hand_in("clash.zip", zipped(&[("a", b""), ("a/bot.sh", &bot())]));
    class.hand_in("deep.zip", deep);
    class.hand_in("escape.zip", zipped(&[("../../../../bot.sh", &bot())]));
    class.hand_in(
        "many.zip",
        zipped(&Vec::from_iter(
            many.iter().map(|name| (name.as_str(), &b""[..])),
        )),
    );
    class.hand_in("other.7z", "7z");
    class.write("secret.sh", bot());
    class.hand_in("link/notes.txt", "");
    std::os::unix::fs::symlink(class.path("secret.sh"), class.path("hand-in/link/bot.sh")).unwrap();
    assert_eq!(class.grade("hand-in").code, Some(0));
    assert!(!class.path("bot.sh").exists() && !class.path("out/bot.sh").exists());
    let line = |line: String| {
        let problem = class.first_problem(&format!("{}.html", line.split(' ').next().unwrap()));
        format!("{line}: {problem}\n")
    };
    insta::assert_snapshot!(String::from_iter(
        class.table(&["name", "status"]).into_iter().map(line)
    ));
}

#[test]
fn odd_names_lose_no_student_and_stop_no_run() {
    let class = Class::new("");
    let report = format!("Sheet_1_all_2026/long/{}.pdf", "李".repeat(90));
    let names = [
        "Min.O/bot.sh",
        "ann /bot.sh",
        "eva_meier_sheet_3/doc/bot.sh",
        "long/target/bot.sh",
        "twin/Bot.SH",
        "twin/Bot.sh/a",
        "twin/Bot.SH/b",
        "twin/main.sh",
        "main.pdf",
        "dora.go",
    ];
    let (names, bot) = (names.map(|name| format!("Sheet_1_all_2026/{name}")), bot());
    let mut files = Vec::from_iter(names.iter().map(|name| (name.as_str(), &bot[..])));
    files.extend([
        (report.as_str(), &b""[..]),
        ("Sheet_1_all_2026/ann/bot.sh", b"exit"),
    ]);
    class.write("export.zip", zipped(&files));
    let ran = class.grade("export.zip");
    assert!(
        ran.stderr.contains("twin/Bot.SH/b' cannot be unpacked"),
        "{ran:?}"
    );
    assert_eq!(
        class.table(&["name", "status"]).join(", "),
        "Min.O | ok, ann | cannot-start, ann  | ok, dora | no-program, eva_meier_sheet_3 | ok, long | ok, main | no-program, twin | ok"
    );
}

#[test]
fn no_other_file_stands_in_for_a_broken_program_unless_that_is_said() {
    let class = Class::new("");
    for (name, content) in [
        ("ann/main.sh", b"exit 1".into()),
        ("ann/rivals/starter.sh", bot()),
        ("bob/main.sh", b"exit 1".into()),
        ("bob/player.sh", bot()),
    ] {
        class.hand_in(name, content);
    }
    let ran = class.grade("hand-in");
    assert_eq!(class.table(&["status"]), ["cannot-start", "ok"]);
    assert!(
        ran.stderr
            .contains("'bob': main.sh does not build or start as a player, so player.sh runs"),
        "{ran:?}"
    );

    fs::rename(class.path("hand-in/ann"), class.path("hand-in/anne")).unwrap();
    class.hand_in("bob/main.sh", bot());
    class.hand_in("bob/main_final.sh", bot());
    class.hand_in("bob/rest.zip", "PK");
    let said = class.grade("hand-in").stderr;
    assert!(
        said.contains("main.sh runs, and not main_final.sh")
            && said.contains("rest.zip cannot be opened"),
        "{said}"
    );
    assert_eq!(packed_names(&class), ["anne.html", "bob.html"]);
}

#[test]
fn a_player_is_found_behind_a_broken_helper_and_other_versions_are_named() {
    let class = Class::new("[students.eve]\nrecipe = 'shell'\nmain = 'bot.sh.txt'");
    for (name, content) in [
        ("ann/plot.sh", b"exit 1".into()),
        ("ann/code/player.sh", bot()),
        ("bob/play_v1.sh", bot()),
        ("bob/play_v2.sh", bot()),
        ("cem/bot.sh", bot()),
        ("cem/mine.sh", bot()),
        ("dua/main.sh", b". ./main_loop.sh".into()),
        ("dua/main_loop.sh", bot()),
        ("eve/bot.sh.txt", bot()),
    ] {
        class.hand_in(name, content);
    }
    let said = class.grade("hand-in").stderr;
    assert_eq!(class.table(&["status"]), ["ok"; 5]);
    let doubts = Vec::from_iter(said.lines().filter(|line| line.contains(".sh")));
    assert_eq!(
        doubts,
        [
            "spielzug: 'ann': plot.sh does not build or start as a player, so code/player.sh runs instead",
            "spielzug: 'bob': play_v1.sh runs, and not play_v2.sh",
            "spielzug: 'cem': bot.sh runs, and not mine.sh",
        ]
    );
}

#[test]
fn the_teacher_hears_of_students_who_are_doubled_or_gone_and_of_changed_terms() {
    let class = Class::new("rounds = 1");
    class.hand_in("Ann Berg_1_assignsubmission_file/bot.sh", bot());
    class.hand_in("berg_ann/bot.sh", bot());
    let doubled = class.grade("hand-in").stderr;
    assert!(
        doubled.contains("'berg_ann' is in the export and beside it"),
        "{doubled}"
    );

    class.write("late/cem.sh", bot());
    let gone = class.grade("late").stderr;
    assert!(
        gone.contains("no longer in the hand-in: 'Ann Berg', 'berg_ann';"),
        "{gone}"
    );

    class.write("plan.toml", "seed = 1\nmove_time = '5s'");
    let refused = class.grade("hand-in").stderr;
    assert!(
        refused.contains("move_time (20000ms then, 5000ms now)") && !refused.contains("examined"),
        "{refused}"
    );
}

#[test]
fn what_the_teacher_has_to_mend_is_said_before_anything_runs() {
    let refusal = |plan: &str, words: &str| {
        let class = Class::new(plan);
        class.hand_in("ann.sh", "exit");
        class.hand_in("bob.lua", "");
        let ran = class.run(&format!("grade connect4 {words} --plan plan.toml"));
        assert!(
            ran.code == Some(1)
                && !class.path("out/builds").exists()
                && !class.path("hand-in/out").exists(),
            "{ran:?}"
        );
        ran.stderr
            .lines()
            .skip_while(|line| line.ends_with("left out"))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let usual = "hand-in --out out";
    insta::assert_snapshot!(
        [
            refusal(
                "[recipes.lua]\nendings = 'lua'\nneeds = 'no-such-lua'\nrun = 'no-such-lua {main}'",
                usual
            ),
            refusal("[students.ann]\nrun = 'no-such-shell {main}'", usual),
            refusal("[students.anne]\nmain = 'a.sh'", usual),
            refusal("players = ['best']", usual),
            refusal("game = 'souls'", usual),
            refusal("", "hand-in --out hand-in/out"),
            refusal("", "plan.toml --out out"),
        ]
        .join("\n")
    );
}

#[test]
fn a_build_is_confined_and_limited_and_its_failure_costs_one_student() {
    let class = Class::new(
        "build_time = '3s'\n[recipes.toy]\nendings = 'toy'\nbuild = 'sh {main} > bot.sh'\nrun = 'sh bot.sh'\n\
         [students.special]\nmain = 'b.toy'\nbuild = 'cp {main} bot.sh'",
    );
    class.write("solution.sh", bot());
    class.write("model/bot.sh", bot());
    class.hand_in(
        "xlink.toy",
        format!(
            "cd ..; mv files old; ln -s '{}' files",
            class.path("model").display()
        ),
    );
    class.hand_in("endless.toy", "sleep 1000");
    class.hand_in("good/main.toy", "cat data.txt");
    class.hand_in("good/data.txt", bot());
    class.hand_in("special/a.toy", "exit 1");
    class.hand_in("special/b.toy", bot());
    class.hand_in(
        "spy.toy",
        format!("cat '{}'", class.path("solution.sh").display()),
    );
    class.hand_in(
        "vandal.toy",
        format!("echo > '{}'", class.path("hand-in/spy.toy").display()),
    );
    class.hand_in("wrong.toy", "echo 'wrong.toy:1: <no>' >&2; exit 1");
    let warnings = class.grade("hand-in").stderr;
    assert!(
        warnings.contains("'wrong' does not build: wrong.toy:1: <no>"),
        "{warnings}"
    );
    let statuses = class.table(&["status"]).join(" ");
    assert_eq!(
        statuses,
        "build-failed ok ok build-failed build-failed build-failed build-failed"
    );
    for (student, words) in [
        ("endless", "more than 3s"),
        ("spy", "Permission denied"),
        ("vandal", "Permission denied"),
        ("wrong", "wrong.toy:1: <no>"),
    ] {
        let problem = class.first_problem(&format!("{student}.html"));
        assert!(problem.contains(words), "{problem}");
    }
}

#[test]
#[ignore = "slow"]
fn a_rerun_does_only_what_is_new_and_gives_what_a_first_run_gives() {
    let plan = "format = 'round-robin'";
    let fill = |class: &Class, bots: &[(&str, Vec<u8>)]| {
        bots.iter().for_each(|(name, bot)| class.hand_in(name, bot))
    };
    let first = [
        ("ann.sh", bot()),
        ("bob.sh", bot()),
        ("cem.sh", bot()),
        ("dan.sh", b"exit".into()),
    ];
    let later = [("bob.sh", other_bot()), ("abe.sh", other_bot())];
    let class = Class::new(plan);
    fill(&class, &first);
    assert!(class.grade("hand-in").stderr.contains("examined now: 3"));
    let again = class.grade("hand-in").stderr;
    assert!(
        again.contains("examined now: 0") && again.contains("taken over: 6; played now: 0"),
        "{again}"
    );

    fill(&class, &later);
    let mended = class.grade("hand-in");
    assert!(
        mended.stderr.contains("examined now: 2")
            && mended.stderr.contains("taken over: 2; played now: 10"),
        "{mended:?}"
    );
    let fresh = Class::new(plan);
    fill(&fresh, &first);
    fill(&fresh, &later);
    assert_eq!(fresh.grade("hand-in").stdout, mended.stdout);
}

#[test]
#[ignore = "slow"]
fn a_swiss_contest_follows_students_who_come_and_go() {
    let (class, fresh) = (Class::new(""), Class::new(""));
    for number in 0..7 {
        class.hand_in(
            &format!("s{number}.sh"),
            if number % 2 == 0 { bot() } else { other_bot() },
        );
    }
    class.grade("hand-in");
    class.hand_in("s3.sh", "exit");
    class.hand_in("late.sh", bot());
    let rerun = class.grade("hand-in");
    fs::rename(class.path("hand-in"), fresh.path("hand-in")).unwrap();
    assert_eq!(
        (rerun.code, rerun.stdout),
        (Some(0), fresh.grade("hand-in").stdout)
    );
    assert_eq!(class.run("replay out").code, Some(0));
}

#[test]
#[ignore = "slow"]
fn a_page_holds_only_its_students_results_and_strategy_does_not_depend_on_the_draw() {
    let class = Class::new("");
    let perfect = format!("exec '{}' --threads 1", crate::program::PROGRAM);
    class.write("plan.toml", "confine = false\nmove_time = '20s'");
    class.hand_in("Perfect.sh", perfect);
    class.hand_in("Left.sh", bot());
    class.hand_in(
        "Rival.sh",
        starter("bot.sh").replace("legal=${", "echo rivals-secret >&2; exit; legal=${"),
    );
    class.grade("hand-in");
    let measures = class.table(&["name", "rules", "strategy"]);
    assert_eq!(
        measures[1..],
        [
            r#"Perfect | {"passed":12,"total":12} | 1.0"#,
            "Rival | null | 0.0"
        ]
    );

    let page = class.page("Left.html");
    let replays_in = |page: &serde_json::Value| -> Vec<String> {
        let packed = page["contest"]["replays"].as_object().unwrap().values();
        packed.map(|replay| unpacked(replay).to_string()).collect()
    };
    let replays = replays_in(&page);
    assert_eq!(replays.len(), 4);
    let all = page.to_string() + &replays.concat();
    let secrets = ["Perfect", "Rival", "rivals-secret"];
    assert!(secrets.iter().all(|word| !all.contains(word)), "{all}");
    // Left is seeded first, but the page numbers the players by their rank.
    assert_eq!(page["contest"]["names"]["0"], "#1");
    assert_eq!(page["contest"]["names"]["1"], "Left");
    let rivals_replays = replays_in(&class.page("Rival.html"));
    assert_eq!(rivals_replays.len(), 4);
    assert!(
        rivals_replays
            .iter()
            .all(|replay| replay.contains("rivals-secret"))
    );
    // Only the reader's own moves are reviewed.
    let replay: serde_json::Value = rivals_replays[0].parse().unwrap();
    let [review] = &replay["review"].as_array().unwrap()[..] else {
        panic!("{replay}");
    };
    let seat = review["seat"].as_u64().unwrap() as usize;
    assert_eq!(replay["players"][seat], "Rival");
    let worst = &page["strategy"]["worst"][0]["text"];
    assert!(
        worst["en"].as_str().unwrap().contains("was best")
            && worst["de"].as_str().unwrap().contains("Spalte")
    );

    fs::remove_dir_all(class.path("out")).unwrap();
    class.grade("hand-in");
    assert_eq!(class.table(&["name", "rules", "strategy"]), measures);
}

#[test]
fn match_check_and_a_tournaments_folder_take_such_submissions() {
    let class = Class::new("");
    class.hand_in("ann/code/src/main.sh", "exec bash data/real.txt");
    class.hand_in("ann/code/data/real.txt", bot());
    class.hand_in("bob.zip", zipped(&[("bot.sh", &bot())]));
    class.hand_in("cem/report.pdf", "");
    let checked = class.run("check connect4 hand-in/ann --confine");
    assert!(
        checked.code == Some(0) && checked.stdout.contains("taken for shell"),
        "{checked:?}"
    );
    let standings =
        json(&class.run("match connect4 src:hand-in/ann hand-in/bob.zip --games 2 --json"));
    assert_eq!(
        (
            &standings["players"][0]["forfeits"],
            &standings["players"][1]["forfeits"]
        ),
        (&0.into(), &0.into())
    );

    class.write(
        "cup.toml",
        "version = 2\ngame = 'connect4'\nformat = 'round-robin'\nfolder = 'hand-in'",
    );
    let ran = class.run("tournament cup.toml --out out");
    assert_eq!(
        ran.stderr,
        "spielzug: 'cem' is left out: there is no program among the files\n"
    );
    assert!(ran.stdout.contains("2 games"), "{ran:?}");
}

#[test]
fn a_new_version_of_an_archive_that_stays_packed_is_examined_again() {
    let class = Class::new("");
    class.hand_in("ann/main.sh", bot());
    class.hand_in("bob.sh", bot());
    let examined = |book: &str| {
        class.hand_in("ann/book.xz", book);
        let said = class.grade("hand-in").stderr;
        let (_, rest) = said.split_once("examined now: ").unwrap();
        rest[..1].to_owned()
    };
    assert_eq!(["old", "old", "new"].map(examined), ["2", "0", "1"]);
}

#[test]
fn a_bot_with_a_memory_gets_no_measure_from_single_positions() {
    let class = Class::new("");
    let bot = starter("bot.sh");
    // It answers only the board that follows its last one.
    let with_memory = "seen=0; while read -r line; do case $line in\n hello) echo '= memory 1' ;;\n quit) break ;;\n\
        choose*) set -- $line; stones=${3//[!ry]/}; seen=$((seen + 1)); legal=${line##*legal=}\n\
        if [ $((${#stones} / 2 + 1)) = $seen ]; then echo \"= ${legal%%,*}\"; else echo '= 0'; fi ;;\n esac; done";
    class.hand_in("ann.sh", with_memory);
    class.hand_in("bob.sh", bot);
    class.grade("hand-in");
    assert_eq!(class.first_problem("ann.html"), "");
    let measured = |student: &serde_json::Value| student["strategy"].is_number();
    assert_eq!(
        Vec::from_iter(class.students().iter().map(measured)),
        [false, true]
    );
}
