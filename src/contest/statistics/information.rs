//! Fisher's information on the ratings: how fast each player's expected points change with each
//! rating, in log odds. The inverse of this matrix is the covariance of the ratings.

use nalgebra::{Cholesky, DMatrix, DVector};

/// [`Information::solve`] ends when its residual has shrunk to this share.
const RESIDUAL: f64 = 1e-6;

/// Most players never meet, so only the entries that are not zero are kept.
pub struct Information {
    diagonal: DVector<f64>,
    /// Two players that have met, with the negative of their entry.
    links: Vec<([usize; 2], f64)>,
}

impl Information {
    /// From what is known of each player `alone`, and of the difference between each two that are linked.
    pub fn new(alone: DVector<f64>, links: Vec<([usize; 2], f64)>) -> Information {
        let mut diagonal = alone;
        for &([a, b], weight) in &links {
            diagonal[a] += weight;
            diagonal[b] += weight;
        }
        Information { diagonal, links }
    }

    fn times(&self, vector: &DVector<f64>) -> DVector<f64> {
        let mut product = self.diagonal.component_mul(vector);
        for &([a, b], weight) in &self.links {
            product[a] -= weight * vector[b];
            product[b] -= weight * vector[a];
        }
        product
    }

    /// The vector that this matrix turns into `target`, by conjugate gradients with the diagonal as
    /// preconditioner. That needs only the entries that are not zero.
    pub fn solve(&self, target: &DVector<f64>) -> DVector<f64> {
        let mut solution = DVector::zeros(target.len());
        let mut residual = target.clone();
        let mut direction = residual.component_div(&self.diagonal);
        let mut error = residual.dot(&direction);
        let small_enough = error * RESIDUAL * RESIDUAL;
        // Without rounding, one step for each player would do.
        for _ in 0..2 * target.len() {
            if error <= small_enough {
                break;
            }
            let effect = self.times(&direction);
            let distance = error / direction.dot(&effect);
            solution += &direction * distance;
            residual -= effect * distance;
            let scaled = residual.component_div(&self.diagonal);
            let next_error = residual.dot(&scaled);
            direction = scaled + direction * (next_error / error);
            error = next_error;
        }
        solution
    }

    /// The variance of each rating's distance from the mean of the ratings with these `weights`.
    pub fn variances_around_mean(&self, weights: &DVector<f64>) -> DVector<f64> {
        let count = weights.len();
        let mut matrix = DMatrix::from_diagonal(&self.diagonal);
        for &([a, b], weight) in &self.links {
            matrix[(a, b)] -= weight;
            matrix[(b, a)] -= weight;
        }
        // The diagonal outweighs the rest of each row, so the decomposition into L × Lᵀ exists.
        let cholesky = Cholesky::new_unchecked(matrix);
        // A variance is the squared length of a column of L⁻¹, which is zero above the diagonal.
        let variance = |index: usize| {
            let mut column = DVector::from_fn(count - index, |row, _| f64::from(row == 0));
            let corner = cholesky.l_dirty().view_range(index.., index..);
            corner.solve_lower_triangular_unchecked_mut(&mut column);
            column.norm_squared()
        };
        let covariance_with_mean = cholesky.solve(weights);
        let variance_of_mean = weights.dot(&covariance_with_mean);
        DVector::from_fn(count, |index, _| {
            variance(index) - 2.0 * covariance_with_mean[index] + variance_of_mean
        })
    }
}
