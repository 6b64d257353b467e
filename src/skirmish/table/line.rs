//! The line between two cells, and the cells that it meets.

use std::sync::{Arc, Mutex, PoisonError};

use super::map::Pos;

/// How a line meets a cell of its bounding box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meeting {
    /// It passes through the cell's interior.
    Crosses,
    /// It passes exactly through one of the cell's corners, which also grazes it.
    Corner,
    Grazes,
    Misses,
}

/// For the line from the origin to `end`.
fn meeting(end: Pos, cell: Pos) -> Meeting {
    let (off, span) = (end.cross(cell).abs(), i32::from(end.x.abs() + end.y.abs()));
    match (2 * off).cmp(&span) {
        std::cmp::Ordering::Less => Meeting::Crosses,
        std::cmp::Ordering::Equal => Meeting::Corner,
        std::cmp::Ordering::Greater if off < span => Meeting::Grazes,
        std::cmp::Ordering::Greater => Meeting::Misses,
    }
}

/// The cells met by one line from the origin, each as `y * width + x`.
///
/// A line looks the same from both ends, so only the half nearer to the origin is listed.
/// The other half is `end - cell`.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub crossed: &'a [u16],
    pub grazed: &'a [u16],
    /// Crossed cells that are equally near to both ends. They give no cover.
    pub midway: &'a [u16],
    /// For each corner on the whole line, the flanking cell to its lower left.
    pub corners: &'a [u16],
}

/// Every line from the origin to a cell at its lower right. The other quadrants are mirror images.
#[derive(Debug)]
pub struct Lines {
    size: Pos,
    cells: Vec<u16>,
    /// Where each line's four lists start, and where the last one ends.
    starts: Vec<u32>,
}

impl Lines {
    /// They depend only on the table's size, so one layout after another shares them.
    pub fn shared(width: i16, depth: i16) -> Arc<Self> {
        static LATEST: Mutex<Option<Arc<Lines>>> = Mutex::new(None);
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|lines| lines.size != Pos::new(width, depth));
        latest
            .get_or_insert_with(|| Arc::new(Self::new(width, depth)))
            .clone()
    }

    fn new(width: i16, depth: i16) -> Self {
        let mut lines = Self {
            size: Pos::new(width, depth),
            cells: Vec::new(),
            starts: vec![0],
        };
        let mut lists: [Vec<u16>; 4] = Default::default();
        for end in (0..depth).flat_map(|y| (0..width).map(move |x| Pos::new(x, y))) {
            let [crossed, grazed, midway, corners] = &mut lists;
            for cell in near_line(end) {
                let (index, half) = (
                    (cell.y * width + cell.x) as u16,
                    (2 * end.dot(cell)).cmp(&end.dot(end)),
                );
                let meeting = meeting(end, cell);
                match meeting {
                    Meeting::Crosses if half.is_lt() => crossed.push(index),
                    Meeting::Crosses if half.is_eq() => midway.push(index),
                    Meeting::Corner | Meeting::Grazes if half.is_lt() => grazed.push(index),
                    _ => {}
                }
                if meeting == Meeting::Corner && end.cross(cell) > 0 {
                    corners.push(index);
                }
            }
            for list in &mut lists {
                lines.cells.append(list);
                lines.starts.push(lines.cells.len() as u32);
            }
        }
        lines
    }

    /// The line to the cell `y * width + x`.
    #[inline]
    pub fn to(&self, end: usize) -> Line<'_> {
        let starts = &self.starts[4 * end..][..5];
        let list = |n: usize| &self.cells[starts[n] as usize..starts[n + 1] as usize];
        Line {
            crossed: list(0),
            grazed: list(1),
            midway: list(2),
            corners: list(3),
        }
    }
}

/// The cells of the bounding box, other than the ends, that the line comes close enough to meet.
fn near_line(end: Pos) -> impl Iterator<Item = Pos> {
    let (long, short) = (i32::from(end.x.max(end.y)), i32::from(end.x.min(end.y)));
    (0..=long)
        .flat_map(move |along| {
            let across = along * short / long.max(1);
            ((across - 1).max(0)..=(across + 2).min(short))
                .map(move |across| (along as i16, across as i16))
        })
        .map(move |(along, across)| {
            if end.x >= end.y {
                Pos::new(along, across)
            } else {
                Pos::new(across, along)
            }
        })
        .filter(move |&cell| cell != Pos::default() && cell != end)
}
