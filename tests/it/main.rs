//! The product as a user meets it, through the binary and the public library.

mod arena;
mod armies;
mod campaign;
mod cases;
mod command;
mod conformance;
mod estimates;
mod homebrew;
mod input;
mod layers;
mod left_out;
mod library;
mod lists;
mod odds;
mod old_studies;
mod play;
mod pricing;
mod replay;
mod reports;
mod rerun;
mod studies;
mod support;
mod tactics;
mod twins;
mod verdicts;
