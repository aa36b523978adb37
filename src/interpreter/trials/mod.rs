//! `trials`: an experiment runs a body many times, and sums up the results.

mod chart;
mod plot;
mod results;
mod statistics;
mod summary;
mod view;
mod workers;

use serde_json::Value;

use super::dispatch::plain_reply;
use super::evaluate::Evaluation;
use super::language::WordEnvironment;
use super::{Interpreter, Scope};
use crate::command::syntax::{Each, Statement};
use crate::command::{Args, Argument, CommandSpec, Parameters, Spanned, Word, parameters};
use crate::games::Context;
use crate::games::random::Random;
use crate::input::Replace;
use crate::output::spreadsheet::Format;
use crate::output::{Failure, Message, msg};
use summary::Summary;

/// More values after `for` would not fit in a table or a chart.
const MAX_VALUES: usize = 10_000;

parameters! {
    pub struct Options {
        times: u64 = optional(number(1..=10_000_000)).default(1),
        out: Option<Output> = named(path("FILE").parse_with(Output::named)),
        force: Spanned<Replace> = force().spanned(),
    }
}

/// The file of `out=`.
pub struct Output {
    name: Argument,
    /// `None` for a chart.
    table: Option<Format>,
}

impl Output {
    fn named(name: Argument) -> Result<Self, Failure> {
        let table = Format::of(&name.text);
        if table.is_none() && !name.text.to_lowercase().ends_with(".svg") {
            return Err(Failure::new(msg!("trials-unknown-format")).fix(msg!("trials-unknown-format-fix")));
        }
        Ok(Self { name, table })
    }
}

/// Which trials an experiment runs. They are numbered from 0 through all its groups.
struct Plan {
    /// The number of trials in each group.
    times: u64,
    /// The name after `for`.
    variable: Option<String>,
    /// The variable's value in each group. Without `for` there is one group, whose value is null.
    values: Vec<Value>,
    first_seed: u64,
}

impl Plan {
    /// Seeds have at most nine digits, which is easy to type and exact in a spreadsheet.
    const SEEDS: u64 = 1_000_000_000;

    fn total(&self) -> u64 {
        self.times * self.values.len() as u64
    }

    fn group(&self, trial: u64) -> usize {
        (trial / self.times) as usize
    }

    /// The step shares no factor with the number of seeds, so no two trials get the same seed.
    fn seed(&self, trial: u64) -> u64 {
        const STEP: u64 = 3_u64.pow(18);
        (self.first_seed + trial * STEP) % Self::SEEDS
    }
}

impl Evaluation<'_> {
    pub(super) fn trials(
        &mut self,
        interpreter: &mut Interpreter,
        words: &[Word],
        each: Option<&Each>,
        body: &[Statement],
    ) -> Result<(), Failure> {
        let environment = WordEnvironment { in_body: true, ..self.environment(interpreter) };
        let spec = CommandSpec::new::<Options>("trials", Message::default());
        let Options { times, out, force } =
            Options::read(&Args::bind(&spec, (self.line.source, 0), words, &environment)?)?;
        let files = &self.scope.files;
        if let Some(Output { name, .. }) = &out {
            files.check_write(&files.locate(&name.text), *force).map_err(|failure| name.blame(failure))?;
        }
        let plan = self.plan(interpreter, times, each)?;
        let results = workers::run(self, interpreter, &plan, body)?;
        let summary = Summary::of(&plan, &results, out.as_ref().map(|out| out.name.text.clone()));
        if let Some(Output { name, table }) = &out {
            let lang = interpreter.snapshot().lang;
            let bytes = match table {
                Some(format) => format.write(results.rows(&plan), lang.locale)?,
                None => chart::draw(&summary, self.line.source[body[0].span.start..].trim(), lang.locale)
                    .into_bytes(),
            };
            let mut context = Context::new(files, &*self.host, lang);
            context.write(name, &bytes, *force)?;
            interpreter.recording.note_files(&context.touched, files);
            force.span.iter().chain([&name.span]).for_each(|span| self.edits.omit_word(span));
        }
        self.answer(interpreter, plain_reply(interpreter, summary));
        Ok(())
    }

    fn plan(&mut self, interpreter: &Interpreter, times: u64, each: Option<&Each>) -> Result<Plan, Failure> {
        let values: Vec<Value> = match each {
            Some(each) => self.values(interpreter, each)?.take(MAX_VALUES + 1).collect(),
            None => vec![Value::Null],
        };
        if values.len() > MAX_VALUES {
            return Err(Failure::new(msg!("trials-too-many-values", most = MAX_VALUES)));
        }
        let first_seed =
            Random::new(interpreter.snapshot().seed, "trials").below(Plan::SEEDS as usize) as u64;
        let plan = Plan { times, variable: each.map(|each| each.name.text.clone()), values, first_seed };
        Scope::check_count(plan.total()).map(|()| plan)
    }
}
