//! Each rule, on a bout set up by hand.
