//! The exercises, one for each game.

mod chain;
mod cross;
mod hop;
mod room;
mod who;

use super::engine::{LabOptions, MakeCase, MakeJudge, MakeTester};
use crate::output::Failure;
use crate::session::{GameId, Snapshot};

pub struct Exercise {
    pub judge: MakeJudge,
    pub tester: MakeTester,
    /// An exercise whose programs read no files has no lab.
    pub lab: Option<MakeLab>,
}

type MakeLab = for<'a> fn(&Snapshot, LabOptions<'a>) -> Result<MakeCase<'a>, Failure>;

pub fn exercise_of(game: GameId) -> Exercise {
    let (judge, tester, lab): (MakeJudge, MakeTester, Option<MakeLab>) = match game.profile().name {
        "who" => (who::judge, who::tester, Some(|now, options| who::lab::cases(now.state()?, options))),
        "chain" => (chain::judge, chain::tester, None),
        "room" => (room::judge, room::tester, None),
        "cross" => {
            (cross::judge, cross::tester, Some(|now, options| Ok(cross::lab::cases(now.state()?, options))))
        }
        _ => (hop::judge, hop::tester, Some(|now, options| hop::lab::cases(now.state()?, options))),
    };
    Exercise { judge, tester, lab }
}
