//! Measures this machine.
