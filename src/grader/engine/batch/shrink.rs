//! Shrinking a failing case until a student can follow it by hand.
//!
//! The method is delta debugging: remove a block of the case's parts, keep the smaller case if it
//! still fails, and try smaller and smaller blocks.

use super::Case;
use crate::games::budget::Interrupted;

/// The most parts, summed over all smaller cases, that are tried against a prediction.
const MAX_PREDICTED_PARTS: usize = 2_000_000;

/// Offers smaller and smaller cases to `attempt`, which runs the program on them.
pub fn by_running<C: Case>(
    case: &C,
    mut attempt: impl FnMut(&C) -> Result<AttemptResult, Interrupted>,
) -> Result<(), Interrupted> {
    let attempt = |parts: &[C::Part]| {
        case.with_parts(parts).map_or(Ok(AttemptResult::Rejected), |smaller| attempt(&smaller))
    };
    remove_parts(case.parts(), attempt).map(drop)
}

/// The smallest case that is found on which a known mistake `would_fail`. This needs no run.
pub fn by_prediction<C: Case>(case: &C, would_fail: impl Fn(&C) -> bool) -> Result<Option<C>, Interrupted> {
    let fails = |parts: &[C::Part]| case.with_parts(parts).is_some_and(|smaller| would_fail(&smaller));
    let mut tried_parts = 0;
    let parts = remove_parts(case.parts(), |parts| {
        tried_parts += parts.len();
        Ok(match tried_parts {
            MAX_PREDICTED_PARTS.. => AttemptResult::Stop,
            _ if fails(parts) => AttemptResult::StillFails,
            _ => AttemptResult::Rejected,
        })
    })?;
    Ok(case.with_parts(&remove_any_block(parts, fails)))
}

pub enum AttemptResult {
    StillFails,
    Rejected,
    Stop,
}

/// Removes blocks of `parts` for as long as the rest still fails.
fn remove_parts<T: Clone>(
    mut parts: Vec<T>,
    mut attempt: impl FnMut(&[T]) -> Result<AttemptResult, Interrupted>,
) -> Result<Vec<T>, Interrupted> {
    loop {
        let length_before = parts.len();
        let halves = std::iter::successors(Some(length_before / 2), |size| Some(size / 2));
        for size in halves.take_while(|&size| size > 0) {
            let mut start = 0;
            while start < parts.len() {
                let rest = [&parts[..start], &parts[parts.len().min(start + size)..]].concat();
                match attempt(&rest)? {
                    AttemptResult::StillFails => parts = rest,
                    AttemptResult::Rejected => start += size,
                    AttemptResult::Stop => return Ok(parts),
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
                AttemptResult::StillFails
            } else {
                AttemptResult::Rejected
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
        let attempt = |parts: &[u32]| {
            Ok(if parts.len() == 4 { AttemptResult::StillFails } else { AttemptResult::Stop })
        };
        assert_eq!(remove_parts((0..8).collect(), attempt), Ok(vec![4, 5, 6, 7]));
    }
}
