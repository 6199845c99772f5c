//! Going on after a death in `spielzug play souls`.

use crate::{
    mocks::mock,
    program::{Ran, command, feed},
};
use std::{fs, path::PathBuf};
use tempfile::TempDir;

/// The hero fells the Troll and the Rat with one hit each, and the Dragon fells the hero with one.
/// A hero who only guards falls to the Troll's third blow.
const CONTENT: &str = r#"
campaign = ["Troll", "Rat", "Dragon"]
skill = [{ name = "Hit", kind = "physical", power_scaling = 1 }]
class = [{ name = "Baker", power = 10, max_health = 30, skills = ["Hit"] }]
monster = [
    { name = "Troll", kind = "boss", power = 30, max_health = 10, skills = ["Hit"] },
    { name = "Rat", power = 1, max_health = 10, skills = ["Hit"] },
    { name = "Dragon", kind = "boss", power = 900, max_health = 900, skills = ["Hit"] },
]
"#;

const TO_THE_BONFIRE: &str = "1\n";
const FROM_THE_BONFIRE_TO_DEATH: &str = "power\n1\npower\n1\n";
const OFFER: &str = "Go on from the bonfire where Troll fell?";
const GOES_ON: &str = "The saved game goes on.";

/// A folder with the content, in which the game is saved.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("content.toml"), CONTENT).unwrap();
        Folder(folder)
    }

    fn play_with(&self, flags: &str, entries: &[&str]) -> Ran {
        let line = format!("play souls --content content.toml --save save --seed 1 {flags}");
        let words: Vec<&str> = line.split_whitespace().collect();
        let mut play = command(&words);
        feed(play.current_dir(&self.0), entries.concat().as_bytes())
    }

    fn play(&self, entries: &[&str]) -> Ran {
        let ran = self.play_with("", entries);
        assert_eq!(ran.code, Some(0), "{ran:?}");
        ran
    }

    fn path_of_save(&self) -> PathBuf {
        self.0.path().join("save")
    }

    fn save(&self) -> String {
        fs::read_to_string(self.path_of_save()).unwrap()
    }

    fn saved_board(&self) -> String {
        let save = self.save();
        let board = save.lines().find_map(|line| line.strip_prefix("board="));
        board.unwrap().into()
    }
}

/// The board that these entries lead to in a new game.
fn board_after(entries: &[&str]) -> String {
    let folder = Folder::new();
    folder.play(entries);
    folder.saved_board()
}

#[test]
fn a_death_leads_back_to_the_level_up_after_the_last_boss() {
    let entries = [TO_THE_BONFIRE, FROM_THE_BONFIRE_TO_DEATH, "maybe\nyes\n"];
    assert_eq!(board_after(&entries), board_after(&[TO_THE_BONFIRE]));
    insta::assert_snapshot!(Folder::new().play(&entries).stdout);
}

#[test]
fn a_death_before_any_boss_leads_back_to_the_start() {
    let folder = Folder::new();
    let ran = folder.play_with("--lang de", &["g\ng\ng\nja\n"]);
    let offer = "Am Leuchtfeuer vor dem ersten Kampf weitermachen?";
    assert!(ran.stdout.contains(offer), "{ran:?}");
    assert_eq!(folder.saved_board(), board_after(&[]));
    assert!(folder.save().starts_with("spielzug-save 1\n"));
}

#[test]
fn undo_at_the_bonfire_takes_back_the_hit_that_felled_the_boss() {
    let entries = [TO_THE_BONFIRE, FROM_THE_BONFIRE_TO_DEATH, "yes\nundo\n"];
    assert_eq!(board_after(&entries), board_after(&[]));
}

#[test]
fn undo_at_the_offer_takes_back_only_the_fatal_move() {
    let entries = [TO_THE_BONFIRE, FROM_THE_BONFIRE_TO_DEATH, "undo\n"];
    let before_the_dragon = [TO_THE_BONFIRE, "power\n1\npower\n"];
    assert_eq!(board_after(&entries), board_after(&before_the_dragon));
}

#[test]
fn a_draw_leads_back_to_the_bonfire_too() {
    let folder = Folder::new();
    // A guard blocks all of the Rat's blow.
    let sixty_guards = "g\n".repeat(60);
    let ran = folder.play(&[TO_THE_BONFIRE, "power\n", &sixty_guards, "yes\n"]);
    assert!(ran.stdout.contains("both sides give up"), "{ran:?}");
    assert_eq!(folder.saved_board(), board_after(&[TO_THE_BONFIRE]));
}

#[test]
fn a_save_keeps_the_bonfire_for_any_number_of_deaths() {
    let folder = Folder::new();
    folder.play(&[TO_THE_BONFIRE, "power\n"]);
    assert!(folder.save().starts_with("spielzug-save 2\n"));
    let ran = folder.play(&["1\npower\n1\ny\n", FROM_THE_BONFIRE_TO_DEATH, "y\n"]);
    assert_eq!(ran.stdout.matches(OFFER).count(), 2, "{ran:?}");
    assert_eq!(folder.saved_board(), board_after(&[TO_THE_BONFIRE]));
}

#[test]
fn a_save_keeps_the_offer_open_until_it_is_declined() {
    let folder = Folder::new();
    folder.play(&[TO_THE_BONFIRE, FROM_THE_BONFIRE_TO_DEATH, "quit\n"]);
    let asked_again = folder.play(&["no\n"]);
    assert!(asked_again.stderr.contains(GOES_ON) && asked_again.stdout.contains(OFFER));
    assert!(!folder.play(&[]).stderr.contains(GOES_ON));
    assert_eq!(folder.saved_board(), board_after(&[]));
}

#[test]
fn a_person_who_wins_as_the_monster_is_offered_nothing() {
    let ran = Folder::new().play_with("--as monster --against random", &["1\n1\n1\n"]);
    assert!(ran.stdout.contains("You have won!"), "{ran:?}");
    assert!(!ran.stdout.contains("Go on from"), "{ran:?}");
}

#[test]
fn a_save_whose_checkpoint_is_no_bonfire_is_refused_and_left_alone() {
    let folder = Folder::new();
    folder.play(&[]);
    let plain = folder.save();
    for checkpoint in [folder.saved_board(), "rubbish".into()] {
        let save = format!("{plain}checkpoint={checkpoint}\n");
        fs::write(folder.path_of_save(), &save).unwrap();
        let ran = folder.play_with("", &[]);
        let is_explained = ran.stderr.contains("the saved checkpoint cannot be used");
        assert!(ran.code == Some(1) && is_explained, "{ran:?}");
        assert_eq!(folder.save(), save);
    }
}

#[test]
fn the_computer_plays_the_content_for_people_and_a_program_that_of_the_protocol() {
    for (against, content) in [("best".into(), "v2"), (mock("plays"), "v1")] {
        let folder = Folder::new();
        let mut play = command(&["play", "souls", "class=Knight", "--save", "save"]);
        play.args(["--against", &against, "--move-time", "60s"]);
        feed(play.current_dir(&folder.0), b"");
        let board = folder.saved_board();
        assert!(board.starts_with(&format!("content:{content}/")), "{board}");
    }
}
