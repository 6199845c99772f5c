//! The persistent list in every board, and the only place that names `im`.

/// A clone costs O(1), and shares its items with the original.
pub type List<T> = im::Vector<T>;

/// Changes as expressions: from the old list to the new one.
pub trait Persistent<T> {
    fn pushed(&self, item: T) -> Self;
}

impl<T: Clone> Persistent<T> for List<T> {
    fn pushed(&self, item: T) -> Self {
        let mut longer = self.clone();
        longer.push_back(item);
        longer
    }
}
