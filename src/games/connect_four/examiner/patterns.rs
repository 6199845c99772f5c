//! Sets of cells that are a line, or that a faulty program takes for one.

/// A column and a row, both from 0. Row 0 is the bottom one.
pub type Cell = (i32, i32);

/// A step to the next cell of a line.
pub type Direction = (i32, i32);

pub const ROW: Direction = (1, 0);
pub const COLUMN: Direction = (0, 1);
pub const RISING: Direction = (1, 1);
pub const FALLING: Direction = (1, -1);
const DIRECTIONS: [Direction; 4] = [ROW, COLUMN, RISING, FALLING];

#[derive(Clone, Copy)]
pub struct Size {
    pub columns: i32,
    pub rows: i32,
}

impl Size {
    fn contains(self, (column, row): Cell) -> bool {
        (0..self.columns).contains(&column) && (0..self.rows).contains(&row)
    }

    /// So many cells from each cell and in each direction, whether they stay on the board or not.
    fn rays(self, length: i32) -> impl Iterator<Item = Vec<Cell>> {
        let cells =
            (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| (column, row)));
        cells.flat_map(move |(column, row)| {
            DIRECTIONS.map(|(right, up)| {
                (0..length)
                    .map(|step| (column + step * right, row + step * up))
                    .collect()
            })
        })
    }

    /// Every line of this `length`.
    pub fn lines(self, length: i32) -> impl Iterator<Item = Vec<Cell>> {
        self.rays(length)
            .filter(move |ray| ray.iter().all(|&cell| self.contains(cell)))
    }

    /// Four cells that are in a line only if what leaves the board at one edge comes back at the other.
    /// In a list of cells, it comes back one row or column further; with `mod`, in the same one.
    pub fn wrapped_lines(self) -> Vec<Vec<Cell>> {
        let mut lines = Vec::new();
        for ray in self
            .rays(4)
            .filter(|ray| ray.iter().any(|&cell| !self.contains(cell)))
        {
            for shift in [-1, 0, 1] {
                let across = |&(column, row): &Cell| {
                    (column % self.columns, row + shift * (column / self.columns))
                };
                let down = |&(column, row): &Cell| {
                    (
                        column + shift * row.div_euclid(self.rows),
                        row.rem_euclid(self.rows),
                    )
                };
                lines.extend([
                    ray.iter().map(across).collect(),
                    ray.iter().map(down).collect::<Vec<Cell>>(),
                ]);
            }
        }
        lines.retain(|line| line.iter().all(|&cell| self.contains(cell)));
        lines.iter_mut().for_each(|line| line.sort_unstable());
        lines.sort();
        lines.dedup();
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_board_has_69_lines_and_none_of_them_wraps() {
        let size = Size {
            columns: 7,
            rows: 6,
        };
        let wrapped = size.wrapped_lines();
        assert_eq!(size.lines(4).count(), 69);
        assert!(size.lines(4).all(|line| !wrapped.contains(&line)));
        // The cells 33 to 36 of a list that begins at the top left.
        assert!(wrapped.contains(&vec![(0, 0), (1, 0), (5, 1), (6, 1)]));
    }
}
