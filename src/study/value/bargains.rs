//! Measured worth against the points that a rulebook prints.

use statrs::statistics::{Data, Median};

use super::findings::Worth;
use crate::games::menu::Gear;
use crate::stats::Estimate;
use crate::text::say;

/// Printed points are whole numbers, so an error of less than this is no error.
const ROUNDING: f64 = 0.5;

/// A piece of gear that has printed points. One that the troop already has is priced by what is
/// lost without it.
pub struct Offer {
    /// See [`Gear::id`].
    pub id: String,
    pub name: String,
    /// With what it takes the place of, as in `trident for gladius`.
    pub label: String,
    /// Less those of whatever it replaces.
    pub printed: f64,
    /// In the study's headline unit.
    pub worth: Estimate,
    /// The same, in points at the going rate.
    pub fair: Estimate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    Bargain,
    Fair,
    Overpriced,
}

impl Deal {
    /// Its name in CSV and JSON.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Bargain => "bargain",
            Self::Fair => "fair",
            Self::Overpriced => "overpriced",
        }
    }
}

impl Offer {
    pub fn name_of(gear: &Gear) -> String {
        if gear.removes {
            say!("value-own", name = gear.title())
        } else {
            gear.title()
        }
    }

    pub fn label_of(gear: &Gear) -> String {
        match &gear.remark {
            Some(swap) => format!("{} {swap}", Self::name_of(gear)),
            None => Self::name_of(gear),
        }
    }

    /// How many points more it is worth than it costs.
    pub fn surplus(&self) -> Estimate {
        self.fair.map(|fair| fair - self.printed)
    }

    pub fn deal(&self) -> Deal {
        if self.fair.low > self.printed + ROUNDING {
            Deal::Bargain
        } else if self.fair.high < self.printed - ROUNDING {
            Deal::Overpriced
        } else {
            Deal::Fair
        }
    }
}

pub struct GoingRate {
    /// What one printed point usually buys.
    pub rate: f64,
    /// Whether that is clearly more than nothing, without which no deal can be judged by it.
    pub is_clear: bool,
    /// The best bargain first.
    pub offers: Vec<Offer>,
}

impl GoingRate {
    /// `None` if no gear has points, or if points buy nothing in this fight.
    pub fn of(worths: &[Worth]) -> Option<Self> {
        Self::new(worths.iter().filter_map(|worth| {
            let gear = worth.change.gear()?;
            let printed = gear.points?;
            let worth = worth.headline?;
            Some(if gear.removes {
                (gear, 0.0 - printed, -worth)
            } else {
                (gear, printed, worth)
            })
        }))
    }

    /// Takes the gear, printed points and worth of each offer.
    fn new<'a>(priced: impl IntoIterator<Item = (&'a Gear, f64, Estimate)>) -> Option<Self> {
        let priced: Vec<_> = priced.into_iter().collect();
        // The median, since a mean would let a few useless weapons set the price of everything.
        let paid = priced.iter().filter(|(.., printed, _)| *printed != 0.0);
        let rates: Vec<_> = paid
            .map(|(.., printed, worth)| worth.map(|worth| worth / printed))
            .collect();
        let median =
            |of: fn(&Estimate) -> f64| Data::new(Vec::from_iter(rates.iter().map(of))).median();
        let (rate, is_clear) = (median(|rate| rate.value), median(|rate| rate.low) > 0.0);
        let offer = |(gear, printed, worth): (&Gear, f64, Estimate)| Offer {
            id: gear.id(),
            name: Offer::name_of(gear),
            label: Offer::label_of(gear),
            printed,
            worth,
            fair: worth.map(|worth| worth / rate),
        };
        (rate > 0.0).then(|| {
            let mut offers: Vec<_> = priced.into_iter().map(offer).collect();
            offers.sort_by(|a, b| b.surplus().value.total_cmp(&a.surplus().value));
            Self {
                rate,
                is_clear,
                offers,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn going_rate(items: &[(&str, f64, f64)]) -> Option<GoingRate> {
        let gear = Vec::from_iter(items.iter().map(|&(name, ..)| Gear {
            name: name.to_owned(),
            ..Gear::default()
        }));
        let priced = gear.iter().zip(items);
        GoingRate::new(
            priced.map(|(gear, &(_, points, worth))| (gear, points, Estimate::within(worth, 0.1))),
        )
    }

    #[test]
    fn deals_are_judged_against_the_going_rate() {
        let items = [
            ("gilt", 4.0, 2.0),
            ("plain", 2.0, 4.0),
            ("cheaper", -1.0, -2.0),
            ("spear", 1.0, 80.0),
        ];
        let going_rate = going_rate(&items).unwrap();
        assert_eq!(going_rate.rate, 2.0);
        let deals: Vec<_> = going_rate
            .offers
            .iter()
            .map(|offer| (&offer.name[..], offer.deal().tag()))
            .collect();
        assert_eq!(
            deals,
            [
                ("spear", "bargain"),
                ("plain", "fair"),
                ("cheaper", "fair"),
                ("gilt", "overpriced")
            ]
        );
    }

    #[test]
    fn points_that_buy_nothing_make_no_market() {
        assert!(going_rate(&[]).is_none());
        assert!(going_rate(&[("burden", 2.0, -1.0)]).is_none());
    }
}
