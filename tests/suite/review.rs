//! The review of a move in each game: over the protocol, for a journal, and after `play`.

use crate::transcripts::{self, answer};
use spielzug::{
    Game, Limits, Options, Status, Strategy, battleship, chance, connect_four, mastermind, souls,
};

/// A seeded game of random moves, as each board with the move made on it.
fn random_game<G: Game>(rules: Options, seed: u64) -> Vec<(G, G::Move)> {
    let mut board = G::start(&rules, seed).unwrap();
    let mut game = Vec::new();
    while let Some(chosen) = chance::draw(seed, game.len(), &board.legal_moves()) {
        game.push((board.clone(), chosen));
        board = board.play(chosen).unwrap();
    }
    game
}

/// The verdict, the best move and the loss.
fn review<G: Game>(board: &G, played: impl std::fmt::Display) -> (String, String, f64) {
    let reply = answer(&format!("review {} {board} {played}", G::NAME));
    let words: Vec<&str> = reply.split([' ', '=']).collect();
    let ["", "", verdict, "best", best, "loss", loss, ..] = words[..] else {
        panic!("{reply}")
    };
    (verdict.into(), best.into(), loss.parse().unwrap())
}

#[test]
fn in_connect_four_it_follows_the_exact_scores() {
    let mut verdicts = std::collections::BTreeSet::new();
    for (board, played) in
        (0..6).flat_map(|seed| random_game::<connect_four::Board>(Options::new(), seed))
    {
        let scores = connect_four::Solver::default().analyze(&board).unwrap();
        let score = |column: i32| scores[column as usize - 1].unwrap();
        let (own, top) = (
            score(played.0),
            scores.iter().flatten().copied().max().unwrap(),
        );
        let expected = match own {
            _ if own == top => "best",
            _ if own.signum() == top.signum() => "inaccuracy",
            _ => "blunder",
        };
        let (verdict, best, loss) = review(&board, played);
        assert_eq!(
            (verdict.as_str(), score(best.parse().unwrap()), loss),
            (expected, top, f64::from(top - own)),
            "{board} {played}"
        );
        verdicts.insert(expected);
    }
    assert_eq!(verdicts.len(), 3);
}

/// Each total is what `best` needs for all 1,296 codes after that first guess.
#[test]
fn in_mastermind_the_loss_is_in_guesses_on_average() {
    let board: mastermind::Board = "4x6x12/seed:7/code:2453".parse().unwrap();
    for (guess, total) in [
        ("6544", 5625),
        ("1234", 5673),
        ("1122", 5702),
        ("1112", 5791),
        ("1111", 6318),
    ] {
        let (_, _, loss) = review(&board, guess);
        assert!(
            (loss - f64::from(total - 5625) / 1296.0).abs() < 0.0005,
            "{guess}: {loss}"
        );
    }
}

#[test]
fn in_mastermind_the_last_guess_is_best_if_it_can_be_the_code() {
    let board: mastermind::Board = "5x8x2/seed:7/code:24538/11111:0:0".parse().unwrap();
    let verdicts = ["88888", "23456", "12345"].map(|guess| review(&board, guess).0);
    assert_eq!(verdicts, ["best", "best", "blunder"]);
}

#[test]
fn in_battleship_the_loss_is_in_odds() {
    let rules = Options::new().with("size", "6").with("fleet", "3,2");
    let mut mistakes = 0;
    for (board, played) in random_game::<battleship::Board>(rules, 1) {
        let (Status::Turn(stone), (verdict, best, loss)) = (board.status(), review(&board, played))
        else {
            panic!()
        };
        if verdict != "best" {
            let all = board.view(stone).odds(stone);
            let odds = |name: String| {
                all.iter()
                    .find(|(cell, _)| cell.to_string() == name)
                    .unwrap()
                    .1
            };
            let top = odds(best);
            assert!(all.iter().all(|&(_, other)| other <= top + 1e-9));
            assert!((top - odds(played.to_string()) - loss).abs() < 0.001);
            mistakes += 1;
        }
    }
    assert!(mistakes > 10);
}

#[test]
fn a_shot_where_no_ship_can_be_is_a_blunder_however_low_the_odds_are() {
    let board = "size:15/fleet:2,1/touching:never/extra-shot:yes/seed:1/first:A1h,A3h/second:A1h,O15h/\
                 first-shots:A1-hit,B1-sunk2/second-shots:";
    let board: battleship::Board = board.parse().unwrap();
    assert_eq!(review(&board, "A2").0, "blunder");
    assert_eq!(review(&board, "H8").0, "best");
}

/// Neither the player `best` nor the move that a review calls better is ever found fault with.
fn check_best_moves<G: Game>(rules: Options) {
    for (board, played) in random_game::<G>(rules, 2).into_iter().take(40) {
        let Status::Turn(stone) = board.status() else {
            panic!()
        };
        let own = G::Computer::BEST
            .choose(&board.view(stone), stone, 0, &Limits::default())
            .unwrap();
        let (verdict, better, loss) = review(&board, played);
        assert_eq!(
            [verdict == "best"; 2],
            [loss == 0.0, better == played.to_string()]
        );
        for chosen in [own.to_string(), better] {
            assert_eq!(review(&board, &chosen).0, "best", "{board} {chosen}");
        }
    }
}

/// Early in such a game, `best` goes by a sample of the fleets, and the review by all of them.
#[test]
fn the_first_shots_of_best_are_no_mistakes_under_the_courses_rules() {
    let game = random_game::<battleship::Board>(Options::new(), 3);
    let shooting = game.iter().filter(|(board, _)| !board.is_placing());
    for ((board, _), seed) in shooting.zip(0..16) {
        let Status::Turn(stone) = board.status() else {
            panic!()
        };
        let shot = battleship::Computer::Best
            .choose(&board.view(stone), stone, seed, &Limits::default())
            .unwrap();
        assert_eq!(review(board, shot).0, "best", "{board} {shot}");
    }
}

#[test]
fn a_best_move_is_no_mistake_in_any_game() {
    check_best_moves::<connect_four::Board>(Options::new().with("columns", "5").with("rows", "4"));
    check_best_moves::<mastermind::Board>(Options::new().with("pins", "3").with("guesses", "4"));
    check_best_moves::<mastermind::Board>(Options::new().with("pins", "5").with("guesses", "3"));
    check_best_moves::<battleship::Board>(Options::new().with("size", "6").with("fleet", "3,2,1"));
    check_best_moves::<souls::Board>(Options::new());
}

#[test]
fn luck_changes_no_review() {
    let fleet = |ships: &str| {
        format!(
            "battleship size:5/fleet:2/touching:never/extra-shot:yes/seed:7/first:A1h/second:{ships}/first-shots:/second-shots: A1"
        )
    };
    let code = |code: &str| format!("mastermind 4x6x12/seed:7/code:{code} 1111");
    for [lucky, unlucky] in [[fleet("A1h"), fleet("C3h")], [code("1111"), code("2453")]] {
        let reply = answer(&format!("review {lucky}"));
        assert!(
            !reply.starts_with("= best") && reply.starts_with('='),
            "{reply}"
        );
        assert_eq!(answer(&format!("review {unlucky}")), reply);
    }
}

#[test]
fn what_cannot_be_reviewed_is_an_error() {
    insta::assert_snapshot!(transcripts::of(
        "review connect4 4343434 1\nreview connect4 444444 4\nreview connect4 start 0\nreview connect4 start x\n\
         review connect4 start\nreview connect4 4444444 1\n\
         review connect4 ........../........../........../........../........../.......... 1"
    ));
}

#[cfg(feature = "cli")]
mod program {
    use crate::{
        contests::{Contest, json},
        program::{Ran, command, feed, run},
    };
    use std::fs;

    const LEAGUE: &str = "game = 'connect4'\nformat = 'round-robin'\nseed = 1\nopening = 8\n\
                          [players]\n'Jürgen' = 'minimax:2'\nperfect = 'best'\nlucky = 'random'";

    fn review(contest: &Contest, path: &str, flags: &str) -> Ran {
        feed(
            command(&["review"])
                .arg(contest.path(path))
                .args(flags.split_whitespace()),
            b"",
        )
    }

    #[test]
    fn a_journal_gives_each_players_accuracy_and_worst_moves() {
        let contest = Contest::new(LEAGUE);
        contest.run("");
        let text = review(&contest, "out/journal.jsonl", "--worst 1").stdout;
        insta::assert_snapshot!(text);

        let all = json(&review(&contest, "out/journal.jsonl", "--json"));
        assert_eq!(
            (&all["games"], &all["players"][1]["accuracy"]),
            (&6.into(), &1.0.into())
        );
        let one = json(&review(
            &contest,
            "out/journal.jsonl",
            "--json --player lucky",
        ));
        assert_eq!(
            (&one["games"], &one["players"][0]),
            (&4.into(), &all["players"][2])
        );
        let game = json(&review(
            &contest,
            "out/journal.jsonl",
            "--json --game 0-0-2-1 --player Jürgen --worst 1",
        ));
        insta::assert_snapshot!(serde_json::to_string_pretty(&game).unwrap());
    }

    #[test]
    fn threads_shards_and_a_redo_change_no_review() {
        let [whole, shared] = [(); 2].map(|()| Contest::new(LEAGUE));
        whole.run("");
        let expected = review(&whole, "out", "--threads 1");
        assert_eq!(expected.code, Some(0));
        whole.run("--redo lucky");
        for shard in ["1/2", "2/2"] {
            shared.run(&format!("--shard {shard}"));
        }
        assert_eq!(review(&whole, "out", "--threads 4"), expected);
        assert_eq!(review(&shared, "out", ""), expected);
    }

    #[test]
    fn what_is_not_there_or_does_not_hold_is_named() {
        let contest = Contest::new(LEAGUE);
        contest.run("");
        let complaint = |flags| review(&contest, "out/journal.jsonl", flags).stderr;
        assert!(complaint("--player perfekt").contains("did you mean 'perfect'?"));
        assert!(complaint("--game 7").contains("has no game '7'; an id looks like 0-0-1-0"));
        assert!(
            review(&contest, "out/logs", "")
                .stderr
                .contains("has no journal")
        );
        fs::write(
            contest.path("out/journal.jsonl"),
            contest.journal().replace("\"moves\":\"", "\"moves\":\"9 "),
        )
        .unwrap();
        assert!(complaint("").contains("game 0-0-1-0 does not hold"));
    }

    #[test]
    fn a_person_is_judged_by_the_moves_that_stand_and_were_their_own() {
        let ran = run(
            "play connect4 --against minimax:1 --seed 1",
            "1\nundo\n".to_owned() + &"auto\n".repeat(21),
        );
        assert!(ran.stdout.ends_with("You have won!\n"), "{ran:?}");
        let ran = run("play mastermind --seed 1 guesses=2", "1123\n1123\n");
        insta::assert_snapshot!(ran.stdout.split_once("Your moves").unwrap().1);
    }
}
