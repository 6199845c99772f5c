//! Who stands on which line in the first round of the knock-out.

use crate::contest::EntrantId;
use std::collections::BTreeSet;

/// The lines of round 1, of which neighbours meet. The best of the `qualifiers` meets the worst, and the
/// best two can meet only in the final. Lines that are left over are byes, and so go to the best.
pub fn first_lines(qualifiers: &[EntrantId]) -> Vec<Option<EntrantId>> {
    let seeds = seeds_by_line(qualifiers.len()).into_iter();
    seeds.map(|seed| qualifiers.get(seed).copied()).collect()
}

/// ```text
/// 0   ->   0 1   ->   0 3 1 2   ->   0 7 3 4 1 6 2 5
/// ```
fn seeds_by_line(qualifiers: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < qualifiers {
        let last = 2 * seeds.len() - 1;
        seeds = seeds
            .into_iter()
            .flat_map(|seed| [seed, last - seed])
            .collect();
    }
    seeds
}

/// The `qualifiers` from so many `groups`, reordered so that group mates meet as late as possible. They
/// come as all the winners, then all the seconds, and so on, and each stays among those of its place.
///
/// The bracket is cut into halves, quarters or smaller *parts*, until there is one for each qualifier of
/// a group. Then each seed gets a group, so that no group is twice in one place or in one part.
/// For three groups, of which two go on:
///
/// ```text
///             upper half    lower half
/// winners     A             B  C
/// seconds     B  C          A
/// ```
pub fn with_mates_apart(qualifiers: &[EntrantId], groups: usize) -> Vec<EntrantId> {
    let count = qualifiers.len();
    let lines = seeds_by_line(count);
    let part_size = lines.len() / (count / groups).next_power_of_two();
    let mut draw = Draw {
        groups,
        parts: lines.chunks(part_size).collect(),
        group_of_seed: Vec::new(),
    };
    for _ in 0..count {
        draw = draw.with_next_seed();
    }
    // The groups are named after their winners, so that those keep their seeds.
    let winners = &draw.group_of_seed[..groups];
    let qualifier = |(seed, group): (usize, &usize)| {
        let winner = winners
            .iter()
            .position(|other| other == group)
            .expect("each group has a winner");
        qualifiers[seed - seed % groups + winner]
    };
    draw.group_of_seed
        .iter()
        .enumerate()
        .map(qualifier)
        .collect()
}

/// This is the colouring of the edges of a bipartite graph, which by Kőnig's theorem always works out:
/// each seed is an edge from a place to a part, and the groups are the colours.
struct Draw<'a> {
    groups: usize,
    /// The seeds in each part.
    parts: Vec<&'a [usize]>,
    /// For the seeds so far.
    group_of_seed: Vec<usize>,
}

impl Draw<'_> {
    fn with_next_seed(mut self) -> Self {
        let seed = self.group_of_seed.len();
        let wanted = self.free_group(&self.same_place(seed));
        let spare = self.free_group(self.same_part(seed));
        // Whoever has the wanted group in this part takes the spare one. That may displace a seed of its
        // own place, which takes the wanted one, and so on.
        let mut chain = Vec::new();
        let mut last = seed;
        while let Some(in_part) = self.holder(self.same_part(last), wanted) {
            chain.push((in_part, spare));
            let Some(in_place) = self.holder(&self.same_place(in_part), spare) else {
                break;
            };
            chain.push((in_place, wanted));
            last = in_place;
        }
        for (displaced, group) in chain {
            self.group_of_seed[displaced] = group;
        }
        self.group_of_seed.push(wanted);
        self
    }

    fn same_place(&self, seed: usize) -> Vec<usize> {
        let first = seed - seed % self.groups;
        (first..first + self.groups).collect()
    }

    fn same_part(&self, seed: usize) -> &[usize] {
        let part = self.parts.iter().find(|part| part.contains(&seed));
        part.expect("each seed has a line")
    }

    /// The one of these `seeds` that has this `group`.
    fn holder(&self, seeds: &[usize], group: usize) -> Option<usize> {
        let has_it = |&seed: &usize| self.group_of_seed.get(seed) == Some(&group);
        seeds.iter().copied().find(has_it)
    }

    /// The first group that none of these `seeds` has.
    fn free_group(&self, seeds: &[usize]) -> usize {
        let taken: BTreeSet<&usize> = seeds
            .iter()
            .filter_map(|&seed| self.group_of_seed.get(seed))
            .collect();
        (0..self.groups)
            .find(|group| !taken.contains(group))
            .expect("no place and no part has more seeds than there are groups")
    }
}
