//! A move. People number the columns from 1, whereas an index counts from 0.

/// A move: the number of a column, from 1 on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(pub i32);

impl Column {
    /// The column that has this index.
    pub(crate) const fn from_index(index: usize) -> Column {
        Column(index as i32 + 1)
    }

    /// The index of this column, if a board with so many `columns` has it.
    pub(crate) fn index(self, columns: usize) -> Option<usize> {
        match usize::try_from(self.0) {
            Ok(number) if (1..=columns).contains(&number) => Some(number - 1),
            _ => None,
        }
    }
}
