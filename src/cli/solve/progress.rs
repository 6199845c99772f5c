//! What a long search shows on stderr, if that is a terminal.

use crate::{game::lock, text::joined};
use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};
use std::{
    collections::BTreeMap,
    fmt::Write,
    ops::RangeInclusive,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

/// A search is shown once it has taken this long.
const QUIET_TIME: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(250);

struct Search {
    start: Instant,
    range: RangeInclusive<i32>,
}

/// The searches that are running, by the numbers of their lines.
type Searches = BTreeMap<u64, Search>;

pub struct Progress {
    bar: ProgressBar,
    searches: Arc<Mutex<Searches>>,
}

/// What is known of a score.
pub fn in_words(range: &RangeInclusive<i32>) -> String {
    format!("the score is from {} to {}", range.start(), range.end())
}

/// A line for each search that has taken long.
fn describe(searches: &Searches) -> String {
    let line = |(number, Search { start, range }): (&u64, &Search)| {
        let time = start.elapsed();
        let known = in_words(range);
        (time >= QUIET_TIME)
            .then(|| format!("line {number}: after {}, {known}", HumanDuration(time)))
    };
    joined(searches.iter().filter_map(line), "\n")
}

impl Progress {
    pub fn start() -> Progress {
        let searches = Arc::new(Mutex::new(Searches::new()));
        let shown = Arc::clone(&searches);
        let draw = move |_: &ProgressState, screen: &mut dyn Write| {
            // The bar writes into a `String`, which cannot fail.
            let _ = screen.write_str(&describe(&lock(&shown)));
        };
        let style = ProgressStyle::with_template("{searches}").expect("the template is a constant");
        let bar = ProgressBar::new_spinner().with_style(style.with_key("searches", draw));
        if !bar.is_hidden() {
            bar.enable_steady_tick(TICK);
        }
        Progress { bar, searches }
    }

    /// Notes that the score in the line with this `number` lies in `range`.
    pub fn show(&self, number: u64, range: RangeInclusive<i32>) {
        let mut searches = lock(&self.searches);
        let start = searches
            .get(&number)
            .map_or_else(Instant::now, |search| search.start);
        searches.insert(number, Search { start, range });
    }

    pub fn end(&self, number: u64) {
        lock(&self.searches).remove(&number);
    }

    /// Takes the lines off the screen while `write` writes there.
    pub fn pause_for<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }
}
