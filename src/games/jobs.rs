//! Running jobs on all cores. The results arrive in the order of the jobs, so they do not depend on
//! the number of cores.

use std::collections::BTreeMap;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::budget::{Interrupted, Watcher};
use crate::output::Failure;

/// The most jobs that wait for a thread, beyond one for each thread.
const MAX_WAITING_JOBS: u64 = 16;
/// How often the progress is reported while no job ends.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(25);

/// The threads that a host can start.
pub trait Threads: Sync {
    /// How many of them can run at the same time.
    fn cores(&self) -> usize;

    /// Runs `work` on each of `count` new threads and `meanwhile` on this one, and waits for them all.
    /// It fails, without calling `meanwhile`, only if not one thread has started.
    fn run(
        &self,
        count: usize,
        work: &(dyn Fn() + Sync),
        meanwhile: Box<dyn FnOnce() + '_>,
    ) -> io::Result<()>;
}

/// The cores that a command may use. By default that is only the one on which it runs, as in a browser.
#[derive(Clone, Copy, Default)]
pub struct Cores(pub Option<&'static dyn Threads>);

impl Cores {
    pub fn count(self) -> usize {
        self.0.map_or(1, Threads::cores)
    }
}

/// How a series of jobs is run.
pub struct Jobs<'a> {
    pub cores: Cores,
    /// How many jobs may run at the same time. With 1, each job ends before the next one starts.
    pub threads: usize,
    /// It is told how many results have been collected.
    pub watcher: &'a dyn Watcher,
    /// The number of jobs, or 0 if there is no progress to show.
    pub total: u64,
}

/// Hands in one job. It waits while enough jobs are waiting.
pub type Submit<'a, Job> = dyn FnMut(Job) -> Result<(), Failure> + 'a;

impl Jobs<'_> {
    /// `produce` hands in the jobs, `work` does one, and `collect` gets the results in the order of the
    /// jobs. Only `work` runs on other threads. After the first failure no job starts, and the watcher of
    /// each running job tells it to stop.
    pub fn run_in_order<Job: Send, Done: Send, T>(
        &self,
        produce: impl FnOnce(&mut Submit<Job>) -> Result<T, Failure>,
        work: impl Fn(Job, &dyn Watcher) -> Done + Sync,
        mut collect: impl FnMut(Done) -> Result<(), Failure>,
    ) -> Result<T, Failure> {
        let Some(threads) = self.cores.0 else {
            let mut watcher = Serial { jobs: self, collected: 0 };
            return produce(&mut |job| {
                watcher.progress(0, 0)?;
                let done = work(job, &watcher);
                watcher.collected += 1;
                watcher.progress(0, 0)?;
                collect(done)
            });
        };
        let ((send_job, jobs), (send_result, results)) = (mpsc::channel(), mpsc::channel());
        let (jobs, cancellation) = (Mutex::new(jobs), Cancellation::default());
        let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv();
        let worker = || {
            while let Ok((number, job)) = next_job()
                && cancellation.progress(0, 0).is_ok()
                && send_result
                    .send((number, catch_unwind(AssertUnwindSafe(|| work(job, &cancellation)))))
                    .is_ok()
            {}
        };
        let mut outcome = Err(Failure::interrupted());
        let supervise = || {
            // The threads end when this is dropped.
            let send_job = send_job;
            let mut queue = Queue { jobs: self, results, early: BTreeMap::new(), submitted: 0, collected: 0 };
            let produced = produce(&mut |job| {
                queue.wait_until(self.threads as u64 + MAX_WAITING_JOBS, &mut collect)?;
                send_job.send((queue.submitted, job)).map_err(Failure::technical)?;
                queue.submitted += 1;
                Ok(())
            });
            outcome = produced.and_then(|value| queue.wait_until(0, &mut collect).map(|()| value));
            cancellation.0.store(true, Ordering::Relaxed);
        };
        threads.run(self.threads.max(1), &worker, Box::new(supervise)).map_err(Failure::technical)?;
        outcome
    }
}

/// The watcher of a job on the command's own thread.
struct Serial<'a> {
    jobs: &'a Jobs<'a>,
    collected: u64,
}

impl Watcher for Serial<'_> {
    fn progress(&self, _done: u64, _total: u64) -> Result<(), Interrupted> {
        self.jobs.watcher.progress(self.collected, self.jobs.total)
    }
}

/// The watcher of a job on another thread.
#[derive(Default)]
struct Cancellation(AtomicBool);

impl Watcher for Cancellation {
    fn progress(&self, _done: u64, _total: u64) -> Result<(), Interrupted> {
        if self.0.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
    }
}

/// What a job has panicked with.
type Panic = Box<dyn std::any::Any + Send>;

/// The jobs that have been handed in and not yet collected.
struct Queue<'a, Done> {
    jobs: &'a Jobs<'a>,
    /// A job that panics is sent too, or the command would wait for it for ever.
    results: Receiver<(u64, Result<Done, Panic>)>,
    /// The results that have arrived before their turn.
    early: BTreeMap<u64, Done>,
    submitted: u64,
    collected: u64,
}

impl<Done> Queue<'_, Done> {
    /// Collects results until at most `unfinished` jobs are waiting or running.
    fn wait_until(
        &mut self,
        unfinished: u64,
        collect: &mut impl FnMut(Done) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        loop {
            let finished = self.collected + self.early.len() as u64;
            self.jobs.watcher.progress(finished, self.jobs.total)?;
            if self.submitted - finished <= unfinished {
                return Ok(());
            }
            if let Ok((number, result)) = self.results.recv_timeout(PROGRESS_INTERVAL) {
                self.early.insert(number, result.unwrap_or_else(|panic| resume_unwind(panic)));
            }
            while let Some(done) = self.early.remove(&self.collected) {
                self.collected += 1;
                collect(done)?;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::budget::Unwatched;
    use crate::native;

    fn serial_and_parallel() -> [Jobs<'static>; 2] {
        [Cores::default(), native::CORES].map(|cores| Jobs {
            cores,
            threads: 3,
            watcher: &Unwatched,
            total: 0,
        })
    }

    #[test]
    fn results_arrive_in_the_order_of_the_jobs() {
        for jobs in serial_and_parallel() {
            let mut squares = Vec::new();
            let square = |number: u64, _: &dyn Watcher| {
                std::thread::sleep(Duration::from_micros(number % 3 * 300));
                number * number
            };
            let keep = |square| {
                squares.push(square);
                Ok(())
            };
            jobs.run_in_order(|submit| (0..100).try_for_each(submit), square, keep).unwrap();
            assert!(squares.into_iter().eq((0..100).map(|number| number * number)));
        }
    }

    #[test]
    fn a_failure_stops_endless_jobs() {
        for jobs in serial_and_parallel() {
            let work =
                |number: u64, watcher: &dyn Watcher| while number > 0 && watcher.progress(0, 0).is_ok() {};
            let result = jobs.run_in_order(
                |submit| (0..).try_for_each(submit),
                work,
                |()| Err(Failure::technical("full")),
            );
            assert!(result.unwrap_err().to_string().contains("full"));
        }
    }
}
