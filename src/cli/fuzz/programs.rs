//! What bots, judges and compilers write.

use super::{Target, owned};
use crate::host::{
    Stream,
    bot::{self, Inbox, Log},
    judge::replies,
    lines::{Line, Lines},
    roster::sml::complaint::Complaint,
};
use std::{io::Read, path::Path};

pub const OUTPUT: Target = Target {
    name: "output",
    samples: || {
        owned(&[
            "\u{feff}thinking\r\n= 4 depth=3\r\n? no\n= nim 1 games=nim,go",
            "= turn first\n= won second fights=2\n= 1-1 1-2\n= 3,4,5/first 1-1 0 taken=1\n",
            "/copies/a.sml:3.5-3.9 Error: unbound variable\n/copies/a.sml:2: error: Type\n= x\n",
        ])
    },
    run: output,
};

/// So short that the fuzzer gets beyond it.
const MAX_LINE: usize = 100;

/// It makes no difference in which pieces the output comes.
fn output(bytes: &[u8]) -> bool {
    let (start, rest) = bytes.split_at(bytes.len() / 2);
    assert_eq!(lines(bytes), lines(start.chain(rest)));
    let whole = replies_in(&[bytes]);
    assert_eq!(whole, replies_in(&[start, rest]));

    Complaint::read(&String::from_utf8_lossy(bytes), Path::new("/copies"));
    let mut is_accepted = false;
    for reply in whole.into_iter().flatten() {
        assert!(!bot::move_in(&reply).contains(' '));
        let is_read = [
            replies::games(&reply).is_some(),
            replies::view(&reply).is_ok(),
            replies::status(&reply).is_ok(),
            replies::moves(&reply).is_ok(),
            replies::turn(&reply).is_ok(),
        ];
        is_accepted |= is_read.contains(&true);
    }
    is_accepted
}

/// `None` stands for a line that is no text, or is too long.
fn lines(input: impl Read) -> Vec<Option<String>> {
    let mut lines = Lines::with_limit(input, MAX_LINE);
    let mut texts = Vec::new();
    while let Ok(Some(line)) = lines.next(|| Ok(())) {
        texts.push(match line {
            Line::Text(text) => Some(text.to_owned()),
            Line::Invalid { .. } | Line::TooLong { .. } => None,
        });
    }
    texts
}

/// `None` if the program has written too much.
fn replies_in(pieces: &[&[u8]]) -> Option<Vec<String>> {
    let mut inbox = Inbox::new(MAX_LINE, Log::default());
    for piece in pieces {
        inbox.hear(Stream::Stdout, piece);
    }
    inbox.hear_end();
    inbox.check_size().ok()?;
    let mut replies = Vec::new();
    while let Some(reply) = inbox.take_reply() {
        replies.push(reply);
    }
    Some(replies)
}
