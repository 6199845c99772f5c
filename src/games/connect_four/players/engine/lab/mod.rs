//! Makes the solver's data: the weights of its move order, and its book.

pub mod fit;
pub mod opening;
