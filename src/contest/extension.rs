//! A contest that grows after it has begun: by more games, late entrants or more Swiss rounds.

use super::{BySeat, EntrantId, Fixture, Format, Plan, PlayerSpec, Record, opening::Start};
use crate::game::registry::{AnyGame, GameError};

/// A plan that has all games of an earlier one, and more.
pub struct Extension {
    pub earlier: Plan,
    pub plan: Plan,
    /// The new id of each earlier entrant.
    ids: Vec<EntrantId>,
}

impl Extension {
    /// `None` if the two plans are equal, or differ in anything else. In a knock-out, and in a Swiss
    /// round, any further game or entrant would change who meets whom later.
    pub fn new(earlier: &Plan, plan: &Plan) -> Option<Extension> {
        let shrunk = match plan.format {
            Format::RoundRobin | Format::Gauntlet if plan.games >= earlier.games => Plan {
                games: earlier.games,
                entrants: earlier.entrants.clone(),
                ..plan.clone()
            },
            Format::Swiss if plan.swiss_rounds() >= earlier.swiss_rounds() => Plan {
                rounds: earlier.rounds,
                ..plan.clone()
            },
            _ => return None,
        };
        let ids = new_ids(earlier, plan)?;
        let has_same_first = plan.format != Format::Gauntlet || ids.first() == Some(&EntrantId(0));
        (shrunk == *earlier && plan != earlier && has_same_first).then(|| Extension {
            earlier: earlier.clone(),
            plan: plan.clone(),
            ids,
        })
    }

    /// A record of the earlier plan under its new id; or `None` if a run from nothing would play
    /// another game there. That happens under version 1, where chance follows from the id.
    pub fn carry_over(
        &self,
        game: &dyn AnyGame,
        record: Record,
    ) -> Result<Option<Record>, GameError> {
        let then = record.fixture;
        let now = Fixture {
            entrants: then.entrants.map(|entrant| self.ids[entrant.0]),
            ..then
        };
        let is_same_game = now == then
            || (self.has_same_start(game, then, now)? && self.has_same_players(then, now));
        Ok(is_same_game.then_some(Record {
            fixture: now,
            ..record
        }))
    }

    fn has_same_start(
        &self,
        game: &dyn AnyGame,
        then: Fixture,
        now: Fixture,
    ) -> Result<bool, GameError> {
        let (then, now) = (
            Start::of(game, &self.earlier, then)?,
            Start::of(game, &self.plan, now)?,
        );
        Ok(then.moves == now.moves && then.board.to_string() == now.board.to_string())
    }

    /// Only a built-in player is given a seed.
    fn has_same_players(&self, then: Fixture, now: Fixture) -> bool {
        let BySeat(players) = now
            .entrants
            .map(|entrant| &self.plan.entrants[entrant.0].player);
        let uses_seed = players
            .iter()
            .any(|player| matches!(player, PlayerSpec::BuiltIn(_)));
        !uses_seed || self.earlier.player_seed(then) == self.plan.player_seed(now)
    }
}

/// `None` unless all `earlier` entrants are still there, in their order.
fn new_ids(earlier: &Plan, plan: &Plan) -> Option<Vec<EntrantId>> {
    let mut remaining = plan.ids();
    let mut ids = Vec::new();
    for entrant in &earlier.entrants {
        ids.push(remaining.find(|id| plan.entrants[id.0] == *entrant)?);
    }
    Some(ids)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::{Entrant, testing::plan};

    fn extends(format: Format, change: impl Fn(&mut Plan)) -> bool {
        let earlier = plan(format, 4);
        let mut changed = earlier.clone();
        change(&mut changed);
        Extension::new(&earlier, &changed).is_some()
    }

    #[test]
    fn only_what_changes_no_earlier_meeting_may_be_added() {
        use Format::{Gauntlet, KnockOut, RoundRobin, Swiss};
        let allowing = |change: &dyn Fn(&mut Plan)| -> Vec<Format> {
            let formats = [RoundRobin, Gauntlet, Swiss, KnockOut].into_iter();
            formats.filter(|&format| extends(format, change)).collect()
        };
        let late = || Entrant::new("late", "best");
        assert_eq!(allowing(&|plan| plan.games = 4), [RoundRobin, Gauntlet]);
        assert_eq!(
            allowing(&|plan| plan.entrants.insert(2, late())),
            [RoundRobin, Gauntlet]
        );
        assert_eq!(
            allowing(&|plan| plan.entrants.insert(0, late())),
            [RoundRobin]
        );
        assert_eq!(allowing(&|plan| plan.rounds = Some(4)), [Swiss]);

        assert_eq!(allowing(&|_| {}), []);
        assert_eq!(allowing(&|plan| plan.games = 1), []);
        assert_eq!(allowing(&|plan| plan.rounds = Some(2)), []);
        assert_eq!(allowing(&|plan| plan.entrants.swap(1, 2)), []);
        assert_eq!(allowing(&|plan| plan.entrants[3] = late()), []);
        assert_eq!(allowing(&|plan| (plan.games, plan.seed) = (4, Some(1))), []);
    }
}
