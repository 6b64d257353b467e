//! The statistics of a roster: ratings, cycles, the Nash mix and prices.
