//! Rosters: troops and weapons kept in a spreadsheet, one to a row.

mod armies;
mod book;
mod cells;
mod copy;
mod delimited;
mod descriptions;
mod heading;
mod ods;
mod option_costs;
mod patch;
mod rows;
mod rules;
mod sheet;
mod table;
mod troops;
mod weapons;
mod workbook;
mod xlsx;

pub use book::Book;
pub use cells::Cells;
pub use copy::{NewCosts, Roster, RosterCopy};
pub use descriptions::Descriptions;
