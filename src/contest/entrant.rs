//! Those who take part in a contest.

use std::fmt;

/// An entrant's place in [`Plan::entrants`](super::Plan::entrants), from 0. A lower one is seeded better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct EntrantId(pub usize);

impl fmt::Display for EntrantId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One who takes part in a contest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Entrant {
    /// What the standings call it.
    pub name: String,
    /// What makes its moves.
    pub player: PlayerSpec,
}

impl Entrant {
    /// The entrant `name`, whose `player` is written as in a tournament file.
    pub fn new(name: &str, player: &str) -> Entrant {
        Entrant {
            name: name.into(),
            player: PlayerSpec::from(player.to_owned()),
        }
    }
}

/// Says what makes an entrant's moves. Its text is that of a tournament file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "String", from = "String")
)]
#[non_exhaustive]
pub enum PlayerSpec {
    /// A player within this program, by its name.
    BuiltIn(String),
    /// `cmd:COMMAND LINE`: a program that speaks the protocol.
    Command(String),
    /// `sml:FILE`: a solution to the 1998 assignment.
    Sml(String),
    /// `kaggle:FILE`: an agent for Kaggle's ConnectX.
    Kaggle(String),
    /// `src:PATH`: a file, folder or archive, whose language is found, and which is built.
    Submission(String),
}

impl PlayerSpec {
    pub(crate) fn is_built_in(&self) -> bool {
        matches!(self, PlayerSpec::BuiltIn(_))
    }
}

impl From<String> for PlayerSpec {
    fn from(text: String) -> PlayerSpec {
        let Some((prefix, rest)) = text.trim().split_once(':') else {
            return PlayerSpec::BuiltIn(text);
        };
        let rest = rest.trim().into();
        match prefix.to_ascii_lowercase().as_str() {
            "cmd" => PlayerSpec::Command(rest),
            "sml" => PlayerSpec::Sml(rest),
            "kaggle" => PlayerSpec::Kaggle(rest),
            "src" => PlayerSpec::Submission(rest),
            _ => PlayerSpec::BuiltIn(text),
        }
    }
}

impl From<PlayerSpec> for String {
    fn from(player: PlayerSpec) -> String {
        player.to_string()
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            PlayerSpec::BuiltIn(name) => f.write_str(name),
            PlayerSpec::Command(line) => write!(f, "cmd:{line}"),
            PlayerSpec::Sml(file) => write!(f, "sml:{file}"),
            PlayerSpec::Kaggle(file) => write!(f, "kaggle:{file}"),
            PlayerSpec::Submission(path) => write!(f, "src:{path}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_decides_the_kind_of_player() {
        let cases = [
            (
                " CMD: sh a:b ",
                PlayerSpec::Command("sh a:b".into()),
                "cmd:sh a:b",
            ),
            ("sml:a.sml", PlayerSpec::Sml("a.sml".into()), "sml:a.sml"),
            (
                "kaggle:a.py",
                PlayerSpec::Kaggle("a.py".into()),
                "kaggle:a.py",
            ),
            (
                "minimax:4",
                PlayerSpec::BuiltIn("minimax:4".into()),
                "minimax:4",
            ),
            ("best", PlayerSpec::BuiltIn("best".into()), "best"),
        ];
        for (given, player, written) in cases {
            assert_eq!(Entrant::new("any", given).player, player);
            assert_eq!(String::from(player), written);
        }
    }
}
