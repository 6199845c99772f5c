//! The journal that `replay` or `review` is given.

use super::tell;
use crate::host::journal;
use std::path::Path;

/// A contest that was played in shards has several journals, and one of them is easily taken for all.
pub fn note_others_beside(file: &Path) {
    let path = Path::new(".").join(file);
    let Some(Ok(journals)) = path.parent().map(journal::paths) else {
        return;
    };
    if journals.len() > 1 && journals.contains(&path) {
        tell(format_args!(
            "{} is one of {} journals; for all their games, name its folder",
            file.display(),
            journals.len()
        ));
    }
}
