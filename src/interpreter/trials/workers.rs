//! Runs the trials on all cores, in batches.

use std::ops::Range;
use std::sync::Arc;

use serde_json::Value;

use super::Plan;
use super::results::{Results, TrialResults};
use crate::command::SyntaxTree;
use crate::command::syntax::Statement;
use crate::games::budget::{Interrupted, Watcher};
use crate::games::jobs::{Jobs, Submit};
use crate::interpreter::evaluate::{EarlyEnd, Evaluation};
use crate::interpreter::language::literal;
use crate::interpreter::recording::Edits;
use crate::interpreter::{Host, Interpreter, Recording, Scope, Settings};
use crate::output::{Failure, Locale, Reply, Text, msg};
use crate::session::Session;

const MAX_BATCH_SIZE: u64 = 256;

/// What all batches share.
struct Work<'a> {
    /// Each trial starts from a copy of this.
    start: &'a Interpreter,
    line: &'a SyntaxTree<'a>,
    body: &'a [Statement],
    scope: &'a Scope,
    plan: &'a Plan,
}

struct Batch {
    rows: Result<Vec<TrialResults>, Failure>,
    commands: u64,
    edits: Edits,
}

pub fn run(
    evaluation: &mut Evaluation,
    start: &Interpreter,
    plan: &Plan,
    body: &[Statement],
) -> Result<Results, Failure> {
    let work = Work { start, line: evaluation.line, body, scope: evaluation.scope, plan };
    let (cores, trials) = (work.scope.platform.cores, plan.total());
    let count = cores.count() as u64;
    let size = (trials / (count * 100)).clamp(1, MAX_BATCH_SIZE);
    let total = trials.div_ceil(size);
    let batches = |submit: &mut Submit<_>| {
        (0..total).try_for_each(|batch| submit(batch * size..trials.min((batch + 1) * size)))
    };
    let mut results = Results::default();
    let add = |batch: Batch| {
        evaluation.edits.merge(batch.edits);
        batch.rows?.into_iter().try_for_each(|row| results.add(row))?;
        work.scope.count_commands(batch.commands)
    };
    let jobs = Jobs { cores, threads: total.min(count) as usize, watcher: &*evaluation.host, total };
    jobs.run_in_order(batches, |trials, watcher| work.run_batch(trials, watcher), add)?;
    Ok(results)
}

impl Work<'_> {
    fn run_batch(&self, trials: Range<u64>, watcher: &dyn Watcher) -> Batch {
        let (scope, mut edits) = (self.scope.for_trials(), Edits::default());
        let rows = trials.map(|trial| self.run_trial(trial, &scope, watcher, &mut edits)).collect();
        Batch { rows, commands: scope.take_count(), edits }
    }

    fn run_trial(
        &self,
        trial: u64,
        scope: &Scope,
        watcher: &dyn Watcher,
        edits: &mut Edits,
    ) -> Result<TrialResults, Failure> {
        let (start, seed) = (self.start, self.plan.seed(trial));
        let mut now = start.snapshot().clone();
        now.reseed(seed);
        if let Some(variable) = &self.plan.variable {
            now.variables.set(variable, self.plan.values[self.plan.group(trial)].clone());
        }
        let mut interpreter = Interpreter {
            commands: start.commands,
            settings: Settings { keep_going: false, echo: false, ..start.settings },
            files: start.files.clone(),
            session: Session::from(now),
            recording: Recording::default(),
            last_reply: start.last_reply.clone(),
        };
        let mut host = TrialHost { watcher, assigned: Vec::new(), failure: None };
        let mut evaluation =
            Evaluation { edits: std::mem::take(edits), ..Evaluation::new(self.line, scope, &mut host) };
        let result = evaluation.body(&mut interpreter, self.body);
        *edits = evaluation.edits;
        match (result, host.failure) {
            (Err(EarlyEnd::Failed(failure)), _) | (_, Some(failure)) => Err(self.in_trial(failure, trial)),
            _ => Ok(self.row(&interpreter, host.assigned)),
        }
    }

    /// The variables that the body has set or, without any, the simple fields of its last reply.
    fn row(&self, after: &Interpreter, assigned: Vec<String>) -> TrialResults {
        if !assigned.is_empty() {
            let with_value = |name: String| {
                let value = after.snapshot().variables.get(&name).cloned().unwrap_or_default();
                (name, value)
            };
            return assigned.into_iter().map(with_value).collect();
        }
        let is_new =
            |reply: &&Arc<_>| self.start.last_reply.as_ref().is_none_or(|old| !Arc::ptr_eq(old, reply));
        let fields = after.last_reply.iter().filter(is_new).flat_map(|last| last.reply.fields());
        fields
            .filter(|(name, value)| name != "ok" && !matches!(value, Value::Array(_) | Value::Object(_)))
            .collect()
    }

    fn in_trial(&self, failure: Failure, trial: u64) -> Failure {
        let seed = self.plan.seed(trial).to_string();
        let sentence = match &self.plan.variable {
            None => msg!("trials-failed-in", seed = seed),
            Some(name) => {
                let value = literal(&self.plan.values[self.plan.group(trial)]);
                msg!("trials-failed-in-group", seed = seed, name = name, value = value)
            }
        };
        failure.detail(self.start.locale().text(&sentence).then(Text::from("\n")))
    }
}

/// The host of a trial. It shows nothing.
struct TrialHost<'a> {
    watcher: &'a dyn Watcher,
    assigned: Vec<String>,
    /// The failure of a script that the trial ran.
    failure: Option<Failure>,
}

impl Watcher for TrialHost<'_> {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        self.watcher.progress(done, total)
    }
}

impl Host for TrialHost<'_> {
    fn reply(&mut self, _: Arc<Reply>) {}

    fn failure(&mut self, failure: Failure, _: Locale) {
        self.failure = Some(failure);
    }

    fn assigned(&mut self, name: &str) {
        if !self.assigned.iter().any(|known| known == name) {
            self.assigned.push(name.to_owned());
        }
    }
}
