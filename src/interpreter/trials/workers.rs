//! Runs the trials on all cores.
//!
//! Workers take batches of trials in any order. The results are added in the order of the trials,
//! so they do not depend on the number of cores.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use serde_json::Value;

use super::Plan;
use super::results::{Results, TrialResults};
use crate::command::SyntaxTree;
use crate::command::syntax::Statement;
use crate::games::budget::{Interrupted, Watcher};
use crate::interpreter::evaluate::{EarlyEnd, Evaluation};
use crate::interpreter::language::literal;
use crate::interpreter::recording::Edits;
use crate::interpreter::{Host, Interpreter, Recording, Scope, Settings};
use crate::output::{Failure, Locale, Reply, Text, msg};
use crate::session::Session;

/// The stack is as large as that of the main thread, so that a trial can do all that a typed command can.
const STACK_BYTES: usize = 8 << 20;
const MAX_BATCH_SIZE: u64 = 256;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(40);

/// What all workers share.
struct Work<'a> {
    /// Each trial starts from a copy of this.
    start: &'a Interpreter,
    line: &'a SyntaxTree<'a>,
    body: &'a [Statement],
    scope: &'a Scope,
    plan: &'a Plan,
    batch_size: u64,
    next_trial: AtomicU64,
    is_cancelled: AtomicBool,
}

struct Batch {
    first_trial: u64,
    rows: Result<Vec<TrialResults>, Failure>,
    commands: u64,
}

pub fn run(
    evaluation: &mut Evaluation,
    start: &Interpreter,
    plan: &Plan,
    body: &[Statement],
) -> Result<Results, Failure> {
    // An experiment inside a trial gets one worker, since the outer experiment already uses every core.
    let cores =
        thread::available_parallelism().ok().filter(|_| !evaluation.scope.is_trial).map_or(1, usize::from);
    let workers = plan.total().min(cores as u64);
    let work = Work {
        start,
        line: evaluation.line,
        body,
        scope: evaluation.scope,
        plan,
        batch_size: (plan.total() / (cores as u64 * 100)).clamp(1, MAX_BATCH_SIZE),
        next_trial: AtomicU64::new(0),
        is_cancelled: AtomicBool::new(false),
    };
    thread::scope(|threads| {
        let (sender, batches) = mpsc::sync_channel(4 * cores);
        let spawn = |_| {
            let (work, sender) = (&work, sender.clone());
            thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(threads, move || work.run_batches(&sender))
        };
        let handles: Vec<_> =
            (0..workers).map(spawn).collect::<Result<_, _>>().map_err(Failure::technical)?;
        drop(sender);
        let results = work.collect(batches, &*evaluation.host);
        work.is_cancelled.store(true, Ordering::Relaxed);
        handles.into_iter().flat_map(|handle| handle.join()).for_each(|edits| evaluation.edits.merge(edits));
        results
    })
}

impl Work<'_> {
    fn collect(&self, batches: Receiver<Batch>, watcher: &dyn Watcher) -> Result<Results, Failure> {
        let (mut results, mut waiting) = (Results::default(), BTreeMap::new());
        while results.trials() < self.plan.total() {
            watcher.progress(results.trials(), self.plan.total())?;
            match batches.recv_timeout(PROGRESS_INTERVAL) {
                Ok(batch) => _ = waiting.insert(batch.first_trial, batch),
                Err(RecvTimeoutError::Timeout) => {}
                Err(error) => return Err(Failure::technical(error)),
            }
            while let Some(batch) = waiting.remove(&results.trials()) {
                batch.rows?.into_iter().try_for_each(|row| results.add(row))?;
                self.scope.count_commands(batch.commands)?;
            }
        }
        Ok(results)
    }

    fn run_batches(&self, sender: &SyncSender<Batch>) -> Edits {
        let (scope, mut edits) = (self.scope.for_trials(), Edits::default());
        while let Some(trials) = self.next_batch() {
            let first_trial = trials.start;
            let rows: Result<_, _> = trials.map(|trial| self.run_trial(trial, &scope, &mut edits)).collect();
            let has_failed = rows.is_err();
            if sender.send(Batch { first_trial, rows, commands: scope.take_count() }).is_err() || has_failed {
                break;
            }
        }
        edits
    }

    fn next_batch(&self) -> Option<Range<u64>> {
        let first = self.next_trial.fetch_add(self.batch_size, Ordering::Relaxed);
        Some(first..self.plan.total().min(first + self.batch_size)).filter(|trials| !trials.is_empty())
    }

    fn run_trial(&self, trial: u64, scope: &Scope, edits: &mut Edits) -> Result<TrialResults, Failure> {
        let (start, seed) = (self.start, self.plan.seed(trial));
        let mut now = start.snapshot().clone();
        now.reseed(seed);
        if let Some(variable) = &self.plan.variable {
            now.variables.set(variable, self.plan.values[self.plan.group(trial)].clone());
        }
        let mut interpreter = Interpreter {
            commands: start.commands,
            settings: Settings { keep_going: false, echo: false, ..start.settings },
            session: Session::from(now),
            recording: Recording::default(),
            last_reply: start.last_reply.clone(),
        };
        let mut host = TrialHost { is_cancelled: &self.is_cancelled, assigned: Vec::new(), failure: None };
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
    is_cancelled: &'a AtomicBool,
    assigned: Vec<String>,
    /// The failure of a script that the trial ran.
    failure: Option<Failure>,
}

impl Watcher for TrialHost<'_> {
    fn progress(&self, _done: u64, _total: u64) -> Result<(), Interrupted> {
        if self.is_cancelled.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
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
