//! Rosters: troops and weapons kept in a spreadsheet, one to a row.

mod armies;
mod book;
mod cells;
mod copy;
mod delimited;
mod descriptions;
mod form;
mod formula;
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
pub use copy::{NewCosts, Roster};
pub use descriptions::Descriptions;
pub use form::{Change, OpenRoster, Renaming, Spot, View, catalogue_despite_mistakes};
pub use patch::Loss;
