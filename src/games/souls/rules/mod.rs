//! The rules: the board, and the values that it is made of.
//!
//! A [`Board`] is a seed and a [`View`]. The view holds a [`Player`] and a [`Monster`], each with
//! its [`Skill`]s. To play a turn, their figures are split into those that stay the same during a
//! fight, the [`Arena`], and those that change, the [`Fight`].

mod arena;
mod board;
mod bonfire;
mod check;
mod facts;
mod fight;
mod forecast;
mod fraction;
mod gauge;
mod monster;
mod moves;
mod name;
mod player;
mod skill;
mod view;

pub use arena::{Arena, Effect};
pub use board::Board;
pub use check::UncheckedView;
pub use fight::{Action, CRITICAL_ODDS, Events, Fight, TURN_LIMIT, rage_threshold};
pub use forecast::{Consequence, Forecast};
pub use fraction::Fraction;
pub use gauge::Gauge;
pub use monster::{Monster, MonsterKind, Traits};
pub use moves::{Move, Stone};
pub use name::Name;
pub use player::{ATTRIBUTES, Attribute, Growth, Player};
pub use skill::{Skill, SkillKind};
pub use view::View;
