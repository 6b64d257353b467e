//! x
pub fn replay(_: &super::Setup, _: crate::engine::BattleId) -> crate::replay::Replay { unimplemented!() }
