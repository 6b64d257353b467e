//! Fights the pairings until each is known closely enough.

use crate::dice::Seed;
use crate::engine::Merge;
use crate::error::Result;
use crate::side::{PerSide, Side};
use crate::stats::balance::Army;
use crate::study::Job;
use crate::study::estimates::share_won;
use crate::study::field::{Field, LayoutScores};
use crate::study::sampling::Effort;

/// Each score to within a point.
const USUAL_MARGIN: f64 = 0.01;
/// The battles that each pairing fights first. An interrupted study reports its finished stages.
const FIRST_STAGE: u64 = 2048;
/// A stage overshoots its forecast by this factor, since another would fight its pilots again.
const SPARE: f64 = 1.1;

/// Fights in stages that each at most treble the battles so far. With the luck taken out, a pairing
/// is left as soon as it has the precision asked for.
pub fn fight(
    field: &Field,
    armies: Vec<PerSide<Army>>,
    job: &Job,
    seed: Seed,
) -> Result<Vec<(PerSide<Army>, LayoutScores)>> {
    let usual = Effort::Precision(USUAL_MARGIN * (field.thinning() as f64).sqrt());
    let effort = job.effort.unwrap_or(usual);
    let most = field.whole_rounds(effort.battles());
    let needed = |results: &LayoutScores, fought: u64| match effort {
        Effort::Precision(wanted) if job.adjusts() => {
            let excess = share_won(&results.total(), Side::First).margin() / wanted;
            let forecast = (SPARE * fought as f64 * excess * excess) as u64;
            if excess > 1.0 {
                forecast.min(most)
            } else {
                fought
            }
        }
        _ => most,
    };
    let expected = field.whole_rounds(job.expected(effort));
    job.runner
        .expect(expected.saturating_mul(armies.len() as u64));
    let mut fought = field.whole_rounds(FIRST_STAGE).min(expected);
    let mut results = field.fight(job, &armies, seed.child(0), fought)?;
    let mut open = Vec::from_iter(0..armies.len());
    loop {
        open.retain(|&pairing| needed(&results[pairing], fought) > fought);
        let needs = Vec::from_iter(
            open.iter()
                .map(|&pairing| needed(&results[pairing], fought) - fought),
        );
        let Some(more) = needs.iter().max().map(|&more| more.min(2 * fought)) else {
            break;
        };
        let done = results.iter().map(|each| each.total().battles());
        job.runner
            .expect(done.chain(needs).fold(0, u64::saturating_add));
        let matchups = Vec::from_iter(open.iter().map(|&pairing| armies[pairing].clone()));
        let Ok(stage) = field.fight(job, &matchups, seed.child(fought), more) else {
            break;
        };
        for (&pairing, more) in open.iter().zip(&stage) {
            results[pairing].merge(more);
        }
        fought += field.whole_rounds(more);
    }
    Ok(armies.into_iter().zip(results).collect())
}
