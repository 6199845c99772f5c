//! Tournament files, openings, journals, and lists of positions.

use super::{InputFile, Target, owned, texts};
use crate::{
    cli::solve::{dialect::Dialect, reader::Reader},
    contest::{Opening, Results, Standings, opening::list, pairing, tournament_file, verify},
    game::{Options, registry::Registry},
    games::connect_four::Board,
    host::{
        journal,
        lines::{Line, Lines},
    },
};

pub const TOURNAMENTS: Target = Target {
    name: "tournaments",
    samples: || {
        let files = texts(&[
            "tests/v1/connect4.toml",
            "docs/contest/battleship.toml",
            "docs/contest/swiss.toml",
        ]);
        [files, owned(&[PLAN])].concat()
    },
    run: tournament,
};
pub const OPENINGS: Target = Target {
    name: "openings",
    samples: || {
        owned(&[
            "4453\n4,4,5 -2\n# a comment\n\"4 3\";;\n",
            "1325\n",
            "A1h C1h\nb 3 v\n",
            "1 guard 2\n",
        ])
    },
    run: openings,
};
pub const JOURNALS: Target = Target {
    name: "journals",
    samples: || {
        texts(&[
            "tests/v1/connect4.jsonl",
            "tests/v1/mastermind.jsonl",
            "tests/v1/battleship.jsonl",
            "tests/v1/souls.jsonl",
        ])
    },
    run: journal,
};
pub const POSITIONS: Target = Target {
    name: "positions",
    samples: || {
        owned(&[
            "4453 -2\n4,4,5,3\n1. d1 d2 2. e1 c1\n3) [4, 4]\nstart\n",
            "id;moves;note\n1;\"4,4,5\";\"two\nlines\"\n2;4.45E+11;\n",
            ",0,1,2\n0,4,4,NA\n",
            "#\tmove1\tmove2\tmove3\n1\t4\t4\t5\n",
            "{\"moves\": [4, 4], \"mark\": 1}\n| ...../...../...../..r.. | 0 |\n",
            &format!("x,{}win\n[{}1]\n", "b,".repeat(41), "0, ".repeat(41)),
        ])
    },
    run: positions,
};

const PLAN: &str = "move_time = '1.5s'\nrounds = 3\nbuild_time = '5m'\n\
    [recipes.lua]\nendings = ['lua']\nneeds = ['lua']\nrun = 'lua {main}'\n\
    [students.17]\nrecipe = 'python'\nmain = 'a/b.py'\n";

/// A file that is read can be paired, or is refused as a plan.
fn tournament(bytes: &[u8]) -> bool {
    let (text, registry) = (String::from_utf8_lossy(bytes), Registry::built_in());
    let is_plan = tournament_file::read_for_class(&text, "connect4", &registry).is_ok();
    let Ok(file) = tournament_file::read(&text, &registry) else {
        return is_plan;
    };
    let has_games = pairing::due(&file.plan, &Results::new()).next().is_some();
    assert_eq!(has_games, file.plan.check().is_ok());
    true
}

/// The openings that a journal gets are read back as themselves.
fn openings(bytes: &[u8]) -> bool {
    let (text, rules) = (String::from_utf8_lossy(bytes), Options::new());
    let mut is_accepted = false;
    for entry in Registry::built_in().entries() {
        if let Ok(list::List {
            opening: Opening::Listed(lines),
            ..
        }) = list::read(&text, entry.game, &rules)
        {
            let first = entry
                .game
                .start(&rules, 0)
                .expect("these rules are the default");
            for line in lines {
                let start = list::plain(entry.game, &first, &line).expect(&line);
                assert_eq!(
                    start
                        .moves
                        .map_or(start.board.to_string(), |moves| moves.join(" ")),
                    line
                );
            }
            is_accepted = true;
        }
    }
    is_accepted
}

/// Records that hold give standings.
fn journal(bytes: &[u8]) -> bool {
    let file = InputFile::new("journal.jsonl", bytes);
    let Ok(journal::Games { plan, records }) = journal::games(&file.path) else {
        return false;
    };
    let registry = Registry::built_in();
    let holds = |record| {
        let Ok(entry) = registry.find(&records[0].game) else {
            return false;
        };
        match &plan {
            Some(plan) => verify::verify_in(entry.game, plan, record).is_ok(),
            None => verify::verify(entry.game, record).is_ok(),
        }
    };
    let results = records
        .iter()
        .filter(|record| holds(*record))
        .fold(Results::new(), Results::with);
    if let Some(plan) = &plan {
        assert!(!Standings::new(plan, &results).to_string().is_empty());
    }
    results.games() > 0
}

/// The name under which a position is answered reads back as that position.
fn positions(bytes: &[u8]) -> bool {
    let usual = Dialect {
        empty_board: Board::new(),
        from_zero: false,
        fields: None,
    };
    let wide = Dialect {
        empty_board: Board::with_size(12, 4).expect("that is a size"),
        from_zero: true,
        fields: None,
    };
    let with_fields = Dialect {
        fields: "2-".parse().ok(),
        ..usual.clone()
    };
    let mut is_accepted = false;
    for dialect in [usual, wide, with_fields] {
        let (mut lines, mut reader) = (Lines::new(bytes), Reader::new(dialect.clone()));
        while let Ok(Some(line)) = lines.next(|| Ok(())) {
            if let Some(Ok(listed)) = reader.read(line, 1) {
                let alone = Dialect {
                    fields: "1".parse().ok(),
                    ..dialect.clone()
                };
                let again = Reader::new(alone).read(Line::Text(&listed.name), 1);
                assert!(
                    matches!(again, Some(Ok(same)) if same.board == listed.board),
                    "{}",
                    listed.name
                );
                is_accepted = true;
            }
        }
    }
    is_accepted
}
