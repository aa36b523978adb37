//! A command of a game, and its result.

use super::{Context, Game};
use crate::command::{Args, CommandSpec, Parameters};
use crate::output::{Failure, Message, Outcome};

type Handler<G> = dyn Fn(&G, &Args, &mut Context) -> Played<G> + Send + Sync;

pub struct Command<G> {
    pub spec: CommandSpec,
    pub run: Box<Handler<G>>,
}

impl<G: Game> Command<G> {
    /// The handler's type `P` says which parameters the command has.
    pub fn new<P: Parameters>(
        name: &'static str,
        help: Message,
        run: fn(&G, P, &mut Context) -> Played<G>,
    ) -> Self {
        Self {
            spec: CommandSpec::new::<P>(name, help),
            run: Box::new(move |game, args, context| run(game, P::read(args)?, context)),
        }
    }

    pub fn example(mut self, lines: &'static [&'static str]) -> Self {
        self.spec.example = lines;
        self
    }
}

pub type Played<G> = Result<Step<G>, Failure>;

pub struct Step<G> {
    pub next: Option<G>,
    pub outcome: Box<dyn Outcome>,
}

impl<G> Step<G> {
    pub fn to(next: G, outcome: impl Outcome + 'static) -> Played<G> {
        Ok(Self { next: Some(next), outcome: Box::new(outcome) })
    }

    pub fn stay(outcome: impl Outcome + 'static) -> Played<G> {
        Ok(Self { next: None, outcome: Box::new(outcome) })
    }
}
