//! What a compiler has said against a solution.

use std::path::Path;

/// So many lines are kept, from the first error on.
const SHOWN_LINES: usize = 12;
/// What the two compilers say of a value that the value restriction keeps from being polymorphic.
const SIGNS_OF_VALUE_RESTRICTION: [&str; 2] = ["free type variable", "value restriction"];
const VALUE_RESTRICTION: &str = "Today's value restriction may be the cause: a `val` that is computed \
    cannot be used with several types, as it could in SML/NJ 0.93. Write it as a `fun`.";
/// The adapter prints this before the name of an exception.
const HAS_RAISED: &str = "spielzug: loading has raised";
/// The compilers end with these, which say nothing about the solution.
const CLOSING_LINES: [&str; 4] = [
    "Error trying to use the file",
    "Fatal error --",
    "uncaught exception Error",
    HAS_RAISED,
];

/// How far the compiler has got. The later, the likelier it is that its error is the student's real one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// It has stopped for a reason that it does not name.
    Unknown,
    Line(usize),
    /// It compiles as far as it has run, and has then raised an exception.
    Exception,
    /// The solution compiles, but the function that was tried is not the assignment's.
    End,
}

#[derive(Clone, Debug)]
pub struct Complaint {
    pub reach: Reach,
    pub words: String,
}

impl Complaint {
    /// From the compiler's `output` on copies in `folder`.
    pub fn read(output: &str, folder: &Path) -> Complaint {
        let prefix = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
        let lines: Vec<&str> = output
            .lines()
            .filter(|line| !line.trim().is_empty())
            .collect();
        // SML/NJ does not list its errors in the order of their lines.
        let errors = lines
            .iter()
            .enumerate()
            .filter_map(|(index, line)| Some((index, line_of_error(line.strip_prefix(&prefix)?)?)));
        let first_error = errors.min_by_key(|&(_, line)| line);
        let exception = lines.iter().find_map(|line| line.strip_prefix(HAS_RAISED));
        if let (None, Some(exception)) = (first_error, exception) {
            let words =
                format!("a declaration at top level, such as a test call, has raised{exception}");
            return Complaint {
                reach: Reach::Exception,
                words,
            };
        }
        let (start, reach) = match first_error {
            Some((index, line)) => (index, Reach::Line(line)),
            None => (lines.len().saturating_sub(SHOWN_LINES), Reach::Unknown),
        };
        let is_closing = |line: &&str| CLOSING_LINES.iter().any(|sign| line.contains(sign));
        let mut shown: Vec<&str> = lines[start..]
            .iter()
            .copied()
            .take(SHOWN_LINES)
            .take_while(|line| reach == Reach::Unknown || !is_closing(line))
            .collect();
        if SIGNS_OF_VALUE_RESTRICTION
            .iter()
            .any(|sign| output.contains(sign))
        {
            shown.push(VALUE_RESTRICTION);
        }
        Complaint {
            reach,
            words: shown.join("\n").replace(&prefix, ""),
        }
    }

    pub fn of_entry_point(name: Option<&str>) -> Complaint {
        let wanted = "Farbe list * Farbe * int -> Farbe list * int * int, with the colours leer, gelb and rot";
        Complaint {
            reach: Reach::End,
            words: match name {
                Some(name) => format!("{name} is no function at top level of the type {wanted}"),
                None => "there is no function whose name ends in Spielzug".into(),
            },
        }
    }
}

/// The 3 of Poly/ML's `a.sml:3: error: …`, and of SML/NJ's `a.sml:3.5-3.9 Error: …`.
fn line_of_error(line: &str) -> Option<usize> {
    let (place, _) = line
        .split_once(": error:")
        .or_else(|| line.split_once(" Error:"))?;
    let (_, numbers) = place.rsplit_once(':')?;
    numbers.split(['.', '-']).next()?.parse().ok()
}
