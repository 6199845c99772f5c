//! Unit tests of the quiz.

use super::Quiz;
use crate::{
    game::{BoardError, Game, Message, Options, Show, Status, spielzug},
    games::mastermind::Stone,
    text::{Style, joined},
};

fn quiz(text: &str) -> Quiz {
    text.parse().unwrap()
}

fn play(quiz: &Quiz, word: &str) -> Result<Quiz, Message> {
    quiz.play(word.parse().unwrap())
}

#[test]
fn guesses_and_answers_alternate_until_the_code_is_found() {
    let mut current = Quiz::start(&Options::new(), 0).unwrap();
    for (stone, word, text) in [
        (Stone::Breaker, "1123", "4x6x12/code:hidden+1123"),
        (Stone::Maker, "11", "4x6x12/code:hidden/1123:1:1"),
        (Stone::Breaker, "1415", "4x6x12/code:hidden/1123:1:1+1415"),
        (Stone::Maker, "40", "4x6x12/code:hidden/1123:1:1/1415:4:0"),
    ] {
        assert_eq!(current.status(), Status::Turn(stone));
        current = play(&current, word).unwrap();
        assert_eq!(current.to_string(), text);
        assert_eq!(quiz(text), current);
    }
    assert_eq!(current.status(), Status::Won(Stone::Breaker));
    assert_eq!(current.legal_moves(), []);
    assert_eq!(play(&current, "1111"), Err(Message::NotYourTurn));
}

#[test]
fn an_answer_must_fit_some_code() {
    // The first answer leaves the codes 12, 13, 21 and 31.
    let asked = quiz("2x3x12/code:hidden/11:1:0+12");
    assert_eq!(joined(asked.legal_moves(), " "), "01 02 10 20");
    assert_eq!(play(&asked, "00"), Err(Message::UsedUp));
    assert_eq!(play(&asked, "11"), Err(Message::NoSuchMove));
}

#[test]
fn a_contradiction_names_only_the_rows_that_it_needs() {
    // These rows say that the code has one 1, no 2 and two 3s.
    let rows = "4x6x12/code:hidden/1111:1:0/2222:0:0/3333:2:0";
    for (guess, answer, reason) in [
        ("2225", "20", "your answer in row 2 (2 2 2 2)."),
        (
            "4444",
            "20",
            "your answers in rows 1 (1 1 1 1), 3 (3 3 3 3).",
        ),
        ("4444", "02", "No code gives that answer to this guess."),
        ("4444", "31", "No code gives that answer to this guess."),
    ] {
        let asked = quiz(&format!("{rows}+{guess}"));
        let refusal = play(&asked, answer).unwrap_err();
        let said = asked.explain(answer.parse().unwrap(), refusal, Style::default());
        assert!(said.contains(reason), "{guess} {answer}: {said}");
    }
}

#[test]
fn the_computer_gives_the_lowest_answer_that_leaves_the_most_codes() {
    // Four codes have no 1, four have one, and one has two.
    let asked = quiz("2x3x12/code:hidden+11");
    let (answered, _, _) = spielzug(&asked, Stone::Maker, None);
    assert_eq!(answered, quiz("2x3x12/code:hidden/11:0:0"));
}

#[test]
fn an_impossible_quiz_is_refused() {
    for (text, reason) in [
        ("4x6x12/code:1234", "a-code-in-mind-must-be-hidden"),
        ("4x6x12/code:hidden+1237", "guess-against-the-rules"),
        ("4x6x12/code:hidden+red", "guess-against-the-rules"),
        ("2x2x1/code:hidden/11:0:0+22", "guess-against-the-rules"),
    ] {
        assert_eq!(text.parse::<Quiz>(), Err(BoardError::impossible(reason)));
    }
}
