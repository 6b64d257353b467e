//! The solver of linear equations, for the fits of luck and of costs.

/// Exact arithmetic would need one for each unknown at most, and large systems settle long before.
const MOST_ITERATIONS: usize = 50;

/// Solves `matrix · x = right` by conjugate gradients, until the error is down to `tolerance` times
/// what it was at zero. The matrix must be symmetric and positive definite. It is given only as its
/// `diagonal` and as `times`, its product with a vector, so a sparse one is never written out.
pub fn solve(
    times: impl Fn(&[f64]) -> Vec<f64>,
    diagonal: &[f64],
    right: &[f64],
    tolerance: f64,
) -> Vec<f64> {
    let scaled = |left: &[f64]| Vec::from_iter(left.iter().zip(diagonal).map(|(x, d)| x / d));
    let mut solution = vec![0.0; right.len()];
    let mut left = right.to_vec();
    let mut direction = scaled(&left);
    let mut size = dot(&left, &direction);
    let small_enough = size * tolerance * tolerance;
    for _ in 0..MOST_ITERATIONS {
        if size <= small_enough {
            break;
        }
        let product = times(&direction);
        let length = size / dot(&direction, &product);
        add_times(&mut solution, length, &direction);
        add_times(&mut left, -length, &product);
        let mut next = scaled(&left);
        let next_size = dot(&left, &next);
        add_times(&mut next, next_size / size, &direction);
        direction = next;
        size = next_size;
    }
    solution
}

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub fn add_times(sum: &mut [f64], factor: f64, vector: &[f64]) {
    for (sum, part) in sum.iter_mut().zip(vector) {
        *sum += factor * part;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_vector_that_made_the_right_side() {
        let matrix = [[400.0, 10.0, -2.0], [10.0, 3.0, 0.1], [-2.0, 0.1, 0.05]];
        let times = |x: &[f64]| Vec::from_iter(matrix.iter().map(|row| dot(row, x)));
        for truth in [[1.0, -2.0, 30.0], [0.0; 3]] {
            let found = solve(times, &[400.0, 3.0, 0.05], &times(&truth), 1e-12);
            let is_close = |(a, b): (&f64, f64)| (a - b).abs() < 1e-9;
            assert!(found.iter().zip(truth).all(is_close), "{found:?}");
        }
    }
}
