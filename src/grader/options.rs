//! The parameters that `test`, `mark` and `lab` share: the exercise, and the exercise's own options.

use super::engine::Exercise;
use super::exercises::EXERCISES;
use crate::command::parameter::{Parameter, listed, required};
use crate::command::{Args, ParameterSpec, Parameters, Spanned};
use crate::output::{Failure, msg};

/// The greatest value of `cases=`.
pub const MAX_CASES: usize = 999;

/// The parameters of one of the three commands.
pub trait GraderParameters: Parameters {
    /// The options that the command has only for this exercise.
    fn options_of(exercise: &Exercise) -> Vec<ParameterSpec> {
        (exercise.options)()
    }
}

/// The required `GAME`, then the parameters `P`, and then the own options of all exercises.
pub struct ForExercise<P> {
    pub exercise: Spanned<&'static Exercise>,
    pub args: P,
    /// The arguments of the chosen exercise's own options.
    pub own: Args,
}

impl<P: GraderParameters> Parameters for ForExercise<P> {
    fn describe() -> Vec<ParameterSpec> {
        let mut all = vec![game().describe("game")];
        for parameter in P::describe().into_iter().chain(EXERCISES.into_iter().flat_map(P::options_of)) {
            if all.iter().all(|known| known.name != parameter.name) {
                all.push(parameter);
            }
        }
        all
    }

    fn read(args: &Args) -> Result<Self, Failure> {
        let exercise = game().read(args.of("game"))?;
        let given = |exercise| P::options_of(exercise).into_iter().flat_map(|option| args.of(option.name));
        let mut own = Args::default();
        given(*exercise).for_each(|argument| own.push(argument.clone()));
        for other in EXERCISES {
            if let Some(argument) = given(other).find(|argument| own.of(argument.name).is_empty()) {
                let cause = msg!("grader-error-other-option", game = other.game.name);
                return Err(argument.failure(cause).fix(msg!("grader-error-other-option-fix")));
            }
        }
        Ok(Self { exercise, args: P::read(args)?, own })
    }
}

fn game() -> Parameter<Spanned<&'static Exercise>> {
    required(listed(EXERCISES.map(|exercise| (exercise.game.name, exercise, Some(exercise.game.title())))))
        .spanned()
}
