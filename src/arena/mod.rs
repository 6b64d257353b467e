//! Ludi Gladiatorum.
