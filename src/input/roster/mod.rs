//! Rosters: troops and weapons kept in a spreadsheet, one to a row.

mod book;
mod cells;
mod copy;
mod delimited;
mod heading;
mod ods;
mod rows;
mod rules;
mod sheet;
mod table;
mod workbook;
mod xlsx;

pub use book::Book;
pub use cells::Cells;
pub use copy::{Roster, RosterSheet};
