//! Whether a small Swiss tournament can still become a whole round robin.
//!
//! A round without rematches can lead into a dead end. If six players are left with two triangles of
//! meetings to play, one of each triangle has no new opponent in the next round:
//!
//! ```text
//!    0        3
//!   / \      / \
//!  1---2    4---5
//! ```

/// For more entrants, the search could take long. They also rarely play enough rounds to need it.
const MAX_ENTRANTS: usize = 12;

/// Players, with a bit for each.
type Set = u16;

/// The meetings that have not taken place yet. Of an odd number of entrants, the bye is one more player.
#[derive(Clone, Copy)]
pub struct Unplayed {
    all: Set,
    /// For each player, those whom it has not met.
    opponents: [Set; MAX_ENTRANTS],
    /// Those who are not yet paired in this round.
    waiting: Set,
}

fn members(set: Set) -> impl Iterator<Item = usize> {
    (0..MAX_ENTRANTS).filter(move |player| set & (1 << player) != 0)
}

impl Unplayed {
    /// Before the first round. `None` for too many `entrants`.
    pub fn new(entrants: usize) -> Option<Unplayed> {
        let players = entrants.next_multiple_of(2);
        (players <= MAX_ENTRANTS).then(|| {
            let all: Set = (1 << players) - 1;
            let others = |player: usize| {
                if player < players {
                    all & !(1 << player)
                } else {
                    0
                }
            };
            Unplayed {
                all,
                opponents: std::array::from_fn(others),
                waiting: all,
            }
        })
    }

    /// After these two have been paired. When all are, the next round begins.
    #[must_use]
    pub fn after(mut self, one: usize, other: usize) -> Unplayed {
        self.opponents[one] &= !(1 << other);
        self.opponents[other] &= !(1 << one);
        let waiting = match self.waiting & !(1 << one) & !(1 << other) {
            0 => self.all,
            rest => rest,
        };
        Unplayed { waiting, ..self }
    }

    /// Whether they all fit into the rest of this round and into whole rounds after it.
    pub fn can_be_completed(self) -> bool {
        if self.opponents == [0; MAX_ENTRANTS] {
            return true;
        }
        // To begin with the player who has the least choice finds a dead end soonest.
        let choices = |player: usize| self.opponents[player] & self.waiting;
        let player = members(self.waiting).min_by_key(|&player| choices(player).count_ones());
        player.is_some_and(|player| {
            members(choices(player)).any(|opponent| self.after(player, opponent).can_be_completed())
        })
    }
}
