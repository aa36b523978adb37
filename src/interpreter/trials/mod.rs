//! `trials`: an experiment runs a body many times, and sums up the results.

mod chart;
mod plot;
mod results;
mod statistics;
mod summary;
mod view;
mod workers;

use super::Interpreter;
use super::dispatch::plain_reply;
use super::evaluate::Evaluation;
use super::language::{Code, Loop, Machine, WordEnvironment};
use crate::command::syntax::{Clause, Each, Head, Statement};
use crate::command::{Args, Argument, CommandSpec, Parameters, Spanned, Value, parameters};
use crate::games::Context;
use crate::games::Medium;
use crate::games::random::Random;
use crate::input::Replace;
use crate::output::spreadsheet::Format;
use crate::output::{Failure, Message, msg};
use summary::{Body, Summary};

/// More values after `for` would not fit in a table or a chart.
const MAX_VALUES: usize = 10_000;

parameters! {
    pub struct Options {
        times: u64 = optional(number(1..=10_000_000)).default(1),
        out: Option<OutputFile> = named(path("FILE").parse_with(OutputFile::named)),
        force: Spanned<Replace> = force().spanned(),
    }
}

/// The file of `out=`.
pub struct OutputFile {
    name: Argument,
    /// `None` for a chart.
    table: Option<Format>,
}

impl OutputFile {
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
    /// The name after each `for`.
    variables: Vec<String>,
    /// For each group, the value of each variable. Without `for` there is one group.
    groups: Vec<Vec<Value>>,
    first_seed: u64,
}

impl Plan {
    /// Seeds have at most nine digits, which is easy to type and exact in a spreadsheet.
    const SEEDS: u64 = 1_000_000_000;

    /// There is a group for each combination of values. The last variable changes fastest.
    fn new(seed: u64, times: u64, loops: &[Each], values: Vec<Loop>) -> Result<Self, Failure> {
        let mut groups = vec![Vec::new()];
        for values in values {
            let values: Vec<Value> = values.take(MAX_VALUES + 1).collect();
            if groups.len() * values.len() > MAX_VALUES {
                return Err(Failure::new(msg!("trials-too-many-values", most = MAX_VALUES)));
            }
            let longer = |group: &Vec<Value>| {
                values.iter().map(|value| [group, std::slice::from_ref(value)].concat()).collect::<Vec<_>>()
            };
            groups = groups.iter().flat_map(longer).collect();
        }
        // The table and the JSON repeat each value in every group.
        groups.iter().flatten().cloned().collect::<Value>().size().check_printable()?;
        let first_seed = Random::new(seed, "trials").below(Self::SEEDS as usize) as u64;
        Ok(Self {
            times,
            variables: loops.iter().map(|each| each.name.text.clone()).collect(),
            groups,
            first_seed,
        })
    }

    fn total(&self) -> u64 {
        self.times * self.groups.len() as u64
    }

    fn group(&self, trial: u64) -> usize {
        (trial / self.times) as usize
    }

    /// Each variable with its value in this trial.
    fn settings(&self, trial: u64) -> impl Iterator<Item = (&str, &Value)> {
        self.variables.iter().map(String::as_str).zip(&self.groups[self.group(trial)])
    }

    /// The step shares no factor with the number of seeds, so no two trials get the same seed.
    fn seed(&self, trial: u64) -> u64 {
        const STEP: u64 = 3_u64.pow(18);
        (self.first_seed + trial * STEP) % Self::SEEDS
    }
}

impl Evaluation<'_> {
    /// The machine has started a loop for each `for` of the clause, which is a part of `code`.
    pub(super) fn trials(
        &mut self,
        interpreter: &mut Interpreter,
        machine: &mut Machine,
        code: &Code,
        clause: &Clause,
    ) -> Result<(), Failure> {
        let Clause { head: Head::Trials { options, loops }, body, .. } = clause else { return Ok(()) };
        let values = machine.take_loops(loops.len());
        let environment = WordEnvironment::new(machine.names(code), &self.scope.files, true);
        let spec = CommandSpec::new::<Options>("trials", Message::default());
        let Options { times, out, force } =
            Options::read(&Args::bind(&spec, (&self.source.text, 0), options, &environment)?)?;
        let files = &self.scope.files;
        if let Some(OutputFile { name, .. }) = &out {
            files.check_write(&files.locate(&name.text), *force).map_err(|failure| name.blame(failure))?;
        }
        let plan = Plan::new(interpreter.snapshot().seed, times, loops, values)?;
        self.scope.allowance.check_experiment(plan.total())?;
        let results = workers::run(self, interpreter, &plan, body, machine.local_variables(code).collect())?;
        let statements = body.iter().filter(|statement| !statement.is_empty());
        let words = |statement: &Statement| self.source.text[statement.span.clone()].split_whitespace();
        let texts: Vec<String> = statements.map(|one| words(one).collect::<Vec<_>>().join(" ")).collect();
        let names_set = body.iter().flat_map(Statement::names_set).map(str::to_owned).collect();
        let summary = Summary::of(
            &plan,
            &results,
            Body { text: texts.join("; "), names_set },
            out.as_ref().map(|out| out.name.text.clone()),
        );
        if let Some(OutputFile { name, table }) = &out {
            let lang = interpreter.snapshot().lang;
            let bytes = match table {
                Some(format) => format.write(results.rows(&plan), lang.locale)?,
                None => chart::draw(&summary, Medium::Slide, lang.locale).svg().into_bytes(),
            };
            let mut context = Context::new(files, &*self.host, lang);
            context.write(name, &bytes, *force)?;
            interpreter.recording.note_files(&context.touched, files);
            force.span.iter().chain([&name.span]).for_each(|span| self.edits.omit_word(span));
        }
        self.answer(interpreter, plain_reply(interpreter, summary));
        Ok(())
    }
}
