//! A contest that grows after it has begun: by more games, late entrants or more Swiss rounds.
//! What has not been played yet can be taken back.

use super::{
    BySeat, EntrantId, Fixture, Format, Plan, Record, difference::differences, opening::Start,
    pairing,
};
use crate::game::registry::{AnyGame, GameError};

/// A plan that differs from an earlier one only in which games it has.
pub struct Extension {
    pub earlier: Plan,
    pub plan: Plan,
    /// The new id of each earlier entrant that is still there.
    ids: Vec<Option<EntrantId>>,
}

impl Extension {
    /// `None` if the two plans are equal, or differ in anything else. In a knock-out, and in a Swiss
    /// round, any further game or entrant would change who meets whom later.
    pub fn new(earlier: &Plan, plan: &Plan) -> Option<Extension> {
        let resized = match plan.format {
            Format::RoundRobin | Format::Gauntlet => Plan {
                games: earlier.games,
                entrants: earlier.entrants.clone(),
                ..plan.clone()
            },
            Format::Swiss => Plan {
                rounds: earlier.rounds,
                ..plan.clone()
            },
            _ => return None,
        };
        let ids = new_ids(earlier, plan);
        let has_same_first =
            plan.format != Format::Gauntlet || ids.first() == Some(&Some(EntrantId(0)));
        (resized == *earlier && plan != earlier && has_same_first).then(|| Extension {
            earlier: earlier.clone(),
            plan: plan.clone(),
            ids,
        })
    }

    /// The same in any format, and with any entrants. Of the earlier games, only those count that the
    /// new plan leads to.
    pub fn with_any_entrants(earlier: &Plan, plan: &Plan) -> Option<Extension> {
        (changed_terms(earlier, plan).is_empty() && plan != earlier).then(|| Extension {
            earlier: earlier.clone(),
            plan: plan.clone(),
            ids: new_ids(earlier, plan),
        })
    }

    /// The new id of a game of the earlier plan; or `None` if the new plan lacks that game.
    pub fn new_id(&self, then: Fixture) -> Option<Fixture> {
        let BySeat([a, b]) = then.entrants;
        let now = Fixture {
            entrants: BySeat([(*self.ids.get(a.0)?)?, (*self.ids.get(b.0)?)?]),
            ..then
        };
        pairing::allows(&self.plan, now).then_some(now)
    }

    /// A record of the earlier plan under the id that it has `now`; or `None` if a run from nothing would play
    /// another game there. That happens under version 1, where chance follows from the id.
    pub fn carry_over(
        &self,
        game: &dyn AnyGame,
        record: Record,
        now: Fixture,
    ) -> Result<Option<Record>, GameError> {
        let then = record.fixture;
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
        let uses_seed = players.iter().any(|player| player.is_built_in());
        !uses_seed || self.earlier.player_seed(then) == self.plan.player_seed(now)
    }
}

/// The differences that keep `plan` from extending the `earlier` one, whoever its entrants are.
pub fn changed_terms(earlier: &Plan, plan: &Plan) -> Vec<String> {
    let same_entrants = Plan {
        entrants: earlier.entrants.clone(),
        ..plan.clone()
    };
    match Extension::new(earlier, &same_entrants) {
        Some(_) => Vec::new(),
        None => differences(earlier, &same_entrants),
    }
}

/// The `earlier` entrants must keep their order. One that has left its place counts as gone.
fn new_ids(earlier: &Plan, plan: &Plan) -> Vec<Option<EntrantId>> {
    let mut first_free = 0;
    let mut ids = Vec::new();
    for entrant in &earlier.entrants {
        let id = plan
            .ids()
            .skip(first_free)
            .find(|id| plan.entrants[id.0] == *entrant);
        first_free = id.map_or(first_free, |id| id.0 + 1);
        ids.push(id);
    }
    ids
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::{Entrant, Results, testing::plan};

    /// Whether the changed plan goes on from one whose first games have all been played.
    fn extends(format: Format, change: impl Fn(&mut Plan)) -> bool {
        let earlier = plan(format, 4);
        let mut changed = earlier.clone();
        change(&mut changed);
        let played = Vec::from_iter(pairing::due(&earlier, &Results::new()));
        Extension::new(&earlier, &changed)
            .is_some_and(|extension| played.iter().all(|&game| extension.new_id(game).is_some()))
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
        assert_eq!(allowing(&|plan| plan.rounds = Some(1)), [Swiss]);

        assert_eq!(allowing(&|_| {}), []);
        assert_eq!(allowing(&|plan| plan.games = 1), []);
        assert_eq!(allowing(&|plan| plan.entrants.swap(1, 2)), []);
        assert_eq!(allowing(&|plan| plan.entrants[3] = late()), []);
        assert_eq!(allowing(&|plan| (plan.games, plan.seed) = (4, Some(1))), []);
    }
}
