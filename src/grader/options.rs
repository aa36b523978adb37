//! Parameters that several of the teacher's commands have.

use crate::command::Spanned;
use crate::command::parameter::{Parameter, choice, listed, named, required};
use crate::games::hop::Rules;
use crate::output::{Failure, msg};
use crate::session::GameId;

/// The greatest value of `cases=`.
pub const MAX_CASES: usize = 999;

/// The required `GAME`.
pub fn game() -> Parameter<Spanned<GameId>> {
    required(listed(GameId::all().map(|game| (game.profile().name, game, Some(game.profile().title())))))
        .spanned()
}

/// `rules=`, the rule set of `hop`.
pub fn rules() -> Parameter<Spanned<Option<Rules>>> {
    named(choice()).help(msg!("hop-help-rules")).spanned()
}

/// The rule set that the user chose. It is an error to choose one for another game than `hop`.
pub fn rules_for(game: GameId, rules: &Spanned<Option<Rules>>) -> Result<Option<Rules>, Failure> {
    if game.profile().name != "hop" {
        rules.refuse(msg!("mark-error-rules"), msg!("mark-error-rules-fix"))?;
    }
    Ok(rules.value)
}
