//! Shrinking a failing case until a student can follow it by hand.
//!
//! The method is delta debugging: remove a block of the case's parts, keep the smaller case if it
//! still fails, and try smaller and smaller blocks.

use super::runs::run_once;
use super::{CommonSlip, Fault, InputFile, Program, Run, Verdict};
use crate::games::budget::Interrupted;
use crate::input::Document;

/// The most runs of the student's program that shrinking may take.
const MAX_RUNS: usize = 80;
/// The most parts, summed over all smaller cases, that are tried against a prediction.
const MAX_PREDICTED_PARTS: usize = 2_000_000;

/// A test case that is made of parts which can be left out.
pub trait Shrinkable: Sized {
    type Part: Clone;

    fn parts(&self) -> Vec<Self::Part>;

    /// The case that has only these parts, if they are a valid case.
    fn with_parts(&self, parts: &[Self::Part]) -> Option<Self>;

    fn files(&self) -> Vec<InputFile>;
}

pub struct Shrinker<'a, C> {
    pub program: &'a mut dyn Program,
    pub judge: &'a dyn Fn(&C, &Document) -> Result<(), Fault>,
    /// Whether the program would fail on a case, if its mistake is known. A prediction needs no run.
    pub prediction: Option<&'a dyn Fn(&C) -> bool>,
}

impl<C: Shrinkable> Shrinker<'_, C> {
    /// The program's fault on the smallest failing case that is found, with that case as its input.
    /// `fault` is the fault on `case`, and `runs` are the program's runs on all the cases.
    pub fn shrink(mut self, case: &C, fault: Fault, runs: &[Run]) -> Result<Fault, Interrupted> {
        // The input does not matter if nothing can be read, or if no run comes to its end.
        if fault.verdict != Verdict::Fail || runs.iter().all(Result::is_err) {
            return Ok(fault);
        }
        // A run that passes a limit takes too long to repeat it many times.
        let has_ended_a_run = runs.iter().any(|run| matches!(run, Err(other) if other.slip == fault.slip));
        if has_ended_a_run && fault.slip != CommonSlip::Crash {
            return Ok(fault.with_input(case.files()));
        }
        if let Some(small) = self.predicted_case(case)?
            && let Ok(output) = run_once(self.program, &small.files(), &[])?
            && let Err(found) = (self.judge)(&small, &output)
            && found.verdict == Verdict::Fail
        {
            return Ok(found.with_input(small.files()));
        }
        self.shrink_by_running(case, fault)
    }

    fn shrink_by_running(&mut self, case: &C, fault: Fault) -> Result<Fault, Interrupted> {
        let slip = fault.slip;
        let (mut smallest, mut runs_left) = (fault.with_input(case.files()), MAX_RUNS);
        remove_parts(case.parts(), |parts| {
            if runs_left == 0 {
                return Ok(Attempt::Stop);
            }
            let Some(smaller) = case.with_parts(parts) else { return Ok(Attempt::Rejected) };
            runs_left -= 1;
            Ok(match self.check(&smaller)? {
                Err(found) if found.is_timeout() => Attempt::Stop,
                Err(found) if found.slip == slip => {
                    smallest = found.with_input(smaller.files());
                    Attempt::StillFails
                }
                _ => Attempt::Rejected,
            })
        })?;
        Ok(smallest)
    }

    /// Shrinks the case by the prediction alone, without a run.
    fn predicted_case(&self, case: &C) -> Result<Option<C>, Interrupted> {
        let Some(would_fail) = self.prediction else { return Ok(None) };
        let mut tried_parts = 0;
        let parts = remove_parts(case.parts(), |parts| {
            tried_parts += parts.len();
            Ok(match case.with_parts(parts) {
                _ if tried_parts > MAX_PREDICTED_PARTS => Attempt::Stop,
                Some(smaller) if would_fail(&smaller) => Attempt::StillFails,
                _ => Attempt::Rejected,
            })
        })?;
        let fails = |parts: &[C::Part]| case.with_parts(parts).is_some_and(|smaller| would_fail(&smaller));
        Ok(case.with_parts(&remove_any_block(parts, fails)))
    }

    fn check(&mut self, case: &C) -> Result<Result<(), Fault>, Interrupted> {
        Ok(run_once(self.program, &case.files(), &[])?.and_then(|output| (self.judge)(case, &output)))
    }
}

enum Attempt {
    StillFails,
    Rejected,
    Stop,
}

/// Removes blocks of `parts` for as long as the rest still fails.
fn remove_parts<T: Clone>(
    mut parts: Vec<T>,
    mut attempt: impl FnMut(&[T]) -> Result<Attempt, Interrupted>,
) -> Result<Vec<T>, Interrupted> {
    loop {
        let length_before = parts.len();
        let halves = std::iter::successors(Some(length_before / 2), |size| Some(size / 2));
        for size in halves.take_while(|&size| size > 0) {
            let mut start = 0;
            while start < parts.len() {
                let rest = [&parts[..start], &parts[parts.len().min(start + size)..]].concat();
                match attempt(&rest)? {
                    Attempt::StillFails => parts = rest,
                    Attempt::Rejected => start += size,
                    Attempt::Stop => return Ok(parts),
                }
            }
        }
        if parts.len() == length_before {
            return Ok(parts);
        }
    }
}

/// Removes or keeps a block of any size at any place, for as long as the rest still fails. This
/// finds smaller cases than [`remove_parts`], but it takes too many tries to run a program for each.
fn remove_any_block<T: Clone>(mut parts: Vec<T>, fails: impl Fn(&[T]) -> bool) -> Vec<T> {
    const MAX_PARTS: usize = 200;
    while parts.len() <= MAX_PARTS {
        let of_length = |length: usize| {
            let (parts, removed) = (&parts, parts.len() - length);
            let without_block =
                (0..=length).map(move |start| [&parts[..start], &parts[start + removed..]].concat());
            without_block.chain(parts.windows(length).map(<[T]>::to_vec))
        };
        let Some(smaller) = (1..parts.len()).flat_map(of_length).find(|smaller| fails(smaller)) else {
            break;
        };
        parts = smaller;
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_parts_that_cause_the_failure_are_left() {
        let attempt = |parts: &[u32]| {
            Ok(if parts.contains(&13) && parts.contains(&77) {
                Attempt::StillFails
            } else {
                Attempt::Rejected
            })
        };
        assert_eq!(remove_parts((0..100).collect(), attempt), Ok(vec![13, 77]));
    }

    #[test]
    fn a_block_in_the_middle_can_be_kept() {
        assert_eq!(
            remove_any_block((0..9).collect(), |parts| parts.len() == 9 || parts == [3, 4, 5]),
            [3, 4, 5]
        );
    }

    #[test]
    fn stopping_keeps_the_last_failing_parts() {
        let attempt = |parts: &[u32]| Ok(if parts.len() == 4 { Attempt::StillFails } else { Attempt::Stop });
        assert_eq!(remove_parts((0..8).collect(), attempt), Ok(vec![4, 5, 6, 7]));
    }
}
