//! Unit tests of the quiz.

use super::Quiz;
use crate::{
    game::{BoardError, Game, Message, Options, Status, spielzug},
    games::mastermind::Stone,
    text::joined,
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
