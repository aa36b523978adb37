//! The built-in functions. Those that Python has give Python's results.

use std::cmp::Ordering;

use strum::{VariantArray, VariantNames};

use super::loop_values::Progression;
use super::operator::{self, too_large};
use crate::command::syntax::Operator;
use crate::command::value::Size;
use crate::command::{Choice, Value};
use crate::games::random::Random;
use crate::games::who::Who;
use crate::input::limits;
use crate::input::text::nearest;
use crate::output::{Failure, all_of, code, msg, one_of};
use crate::session::{Functions, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum BuiltIn {
    Len,
    Min,
    Max,
    Sorted,
    Sum,
    Abs,
    Round,
    Range,
    Lower,
    Upper,
    Random,
    Choice,
    Characters,
}

impl BuiltIn {
    /// The ways to call it.
    fn forms(self) -> &'static [&'static str] {
        match self {
            Self::Len | Self::Sum | Self::Choice => &["LIST"],
            Self::Min | Self::Max => &["LIST", "LIST, FUNCTION", "A, B, …"],
            Self::Sorted => &["LIST", "LIST, FUNCTION"],
            Self::Abs => &["NUMBER"],
            Self::Round => &["NUMBER", "NUMBER, DIGITS"],
            Self::Range => &["END", "START, END", "START, END, STEP"],
            Self::Lower | Self::Upper => &["TEXT"],
            Self::Random => &["N"],
            Self::Characters => &[""],
        }
    }

    pub fn takes_key(self) -> bool {
        matches!(self, Self::Min | Self::Max | Self::Sorted)
    }

    pub fn is_random(self) -> bool {
        matches!(self, Self::Random | Self::Choice)
    }

    /// About how many bytes of its arguments it has to look at.
    pub fn bytes_read(self, arguments: &[&Value]) -> usize {
        match (self, arguments) {
            (Self::Len | Self::Choice, [Value::List(_)]) => 0,
            _ => arguments.iter().map(|argument| argument.flat_bytes()).sum(),
        }
    }

    /// `keys` is a list with the key of each item. `random` is made from the session if it is needed.
    pub fn apply(
        self,
        arguments: &[&Value],
        keys: Option<&Value>,
        now: &Snapshot,
        random: &mut Option<Random>,
    ) -> Result<Value, Failure> {
        let mut draw = |bound| random.get_or_insert_with(|| now.random()).below_large(bound);
        match (self, arguments) {
            (Self::Len, [value]) => operator::length(value).map(Value::from),
            (Self::Min | Self::Max | Self::Sorted, [Value::List(items)]) => self.by_order(items, keys),
            (Self::Min | Self::Max | Self::Sorted, [text @ Value::Text(_)]) => {
                self.by_order(&letters(text)?, keys)
            }
            (Self::Min | Self::Max, [_, _, ..]) => {
                self.by_order(&arguments.iter().copied().cloned().collect::<Vec<_>>(), keys)
            }
            (Self::Sum, [Value::List(items)]) => sum(items),
            (Self::Abs, [Value::Real(number)]) => Value::real(number.abs()).ok_or_else(too_large),
            (Self::Abs, [number]) if let Some(number) = number.as_whole() => {
                Value::whole(number.abs()).ok_or_else(too_large)
            }
            (Self::Round, [number]) if let Some(result) = round(number, 0) => result,
            (Self::Round, [number, Value::Whole(digits)]) if let Some(result) = round(number, *digits) => {
                result
            }
            (Self::Range, _) => {
                let numbers = range(arguments)?;
                Size::of_numbers(numbers.count.try_into().unwrap_or(usize::MAX)).check()?;
                Ok(numbers.map(Value::Whole).collect())
            }
            (Self::Lower, [Value::Text(text)]) => as_text(&text.to_lowercase()),
            (Self::Upper, [Value::Text(text)]) => as_text(&text.to_uppercase()),
            (Self::Random, [Value::Whole(bound @ 1..)]) => Ok(Value::Whole(draw(*bound as u64) as i64)),
            (Self::Choice, [items @ (Value::List(_) | Value::Text(_))]) => match operator::length(items)? {
                0 => Err(self.empty_list()),
                count => operator::item(items, &Value::Whole(draw(count as u64) as i64)),
            },
            (Self::Characters, []) => now.state::<Who>()?.play.table.as_value(),
            _ => Err(self.wrong_arguments(arguments)),
        }
    }

    /// `min`, `max` and `sorted`. Of items with equal keys, the first comes first.
    fn by_order(self, items: &[Value], keys: Option<&Value>) -> Result<Value, Failure> {
        let keys = match keys {
            Some(Value::List(keys)) if keys.len() == items.len() => keys,
            _ => items,
        };
        let order = |one: usize, other: usize| {
            let (one, other) = (&keys[one], &keys[other]);
            one.order(other).ok_or_else(|| operator::wrong_operands(Operator::Less, one, other))
        };
        if self == Self::Sorted {
            let sorted = merge_sort((0..items.len()).collect(), &order)?;
            return Ok(sorted.into_iter().map(|index| items[index].clone()).collect());
        }
        let better = if self == Self::Min { Ordering::Less } else { Ordering::Greater };
        let keep_better =
            |best, index| order(index, best).map(|found| if found == better { index } else { best });
        let best = (1..items.len()).try_fold(0, keep_better)?;
        items.get(best).cloned().ok_or_else(|| self.empty_list())
    }

    fn empty_list(self) -> Failure {
        Failure::new(msg!("value-empty-list", name = self.name())).fix(msg!("value-empty-list-fix"))
    }

    #[cold]
    fn wrong_arguments(self, arguments: &[&Value]) -> Failure {
        const MAX_SHOWN: usize = 4;
        let cause = match arguments {
            [] => msg!("value-no-arguments", name = self.name()),
            _ => {
                let values = all_of(arguments.iter().map(|value| value.described()), MAX_SHOWN);
                msg!("value-wrong-arguments", name = self.name(), values = values)
            }
        };
        let forms = self.forms().iter().map(|form| code(format_args!("{}({form})", self.name())));
        Failure::new(cause).fix(msg!("session-error-write-one-of", choices = one_of(forms)))
    }
}

/// The standard library's sort cannot stop at two items that have no order, and may panic on them.
fn merge_sort(
    mut left: Vec<usize>,
    order: &impl Fn(usize, usize) -> Result<Ordering, Failure>,
) -> Result<Vec<usize>, Failure> {
    if left.len() < 2 {
        return Ok(left);
    }
    let mut merged = Vec::with_capacity(left.len());
    let right = merge_sort(left.split_off(left.len() / 2), order)?;
    let left = merge_sort(left, order)?;
    let (mut left, mut right) = (left.as_slice(), right.as_slice());
    while let (Some(&one), Some(&other)) = (left.first(), right.first()) {
        let side = if order(one, other)?.is_le() { &mut left } else { &mut right };
        merged.extend(side.split_off_first());
    }
    merged.extend(left.iter().chain(right));
    Ok(merged)
}

fn letters(text: &Value) -> Result<Vec<Value>, Failure> {
    Size::of_numbers(operator::length(text)?).check()?;
    Ok(text.items().into_iter().flatten().collect())
}

fn as_text(text: &str) -> Result<Value, Failure> {
    limits::VALUE.check(text.len()).map(|()| text.into())
}

/// `true` counts as 1, so that `sum([x > 0 for x in xs])` counts.
fn sum(items: &[Value]) -> Result<Value, Failure> {
    items.iter().try_fold(Value::Whole(0), |total, item| match (&total, item) {
        (&Value::Whole(total), &Value::Whole(item)) if let Some(sum) = total.checked_add(item) => {
            Ok(Value::Whole(sum))
        }
        (_, &Value::Bool(truth)) => operator::calculate(Operator::Add, &total, &Value::Whole(truth.into())),
        _ => operator::calculate(Operator::Add, &total, item),
    })
}

/// A half goes to the even neighbour. `None` if the value is not a number.
fn round(number: &Value, digits: i64) -> Option<Result<Value, Failure>> {
    /// No real number has a digit further from the point.
    const MAX_DIGITS: i64 = 400;
    let real = number.as_real()?;
    let rounded = match number.as_whole() {
        Some(_) if digits >= 0 => Some(number.clone()),
        // Formatting rounds the exact value. Multiplying by a power of ten first would change it.
        None if digits >= 0 => {
            format!("{real:.*}", digits.min(MAX_DIGITS) as usize).parse().ok().and_then(Value::real)
        }
        whole => {
            let has_fraction = real.fract() != 0.0;
            let size = whole.unwrap_or(real as i128).unsigned_abs();
            let unit = 10_u128.pow(digits.unsigned_abs().min(38) as u32);
            let (units, rest) = (size / unit, size % unit);
            let goes_up = rest > unit / 2 || rest == unit / 2 && (has_fraction || units % 2 == 1);
            let size = i128::try_from((units + u128::from(goes_up)) * unit).ok();
            size.and_then(|size| Value::whole(if real < 0.0 { -size } else { size }))
        }
    };
    Some(rounded.ok_or_else(too_large))
}

/// The numbers of `range`, without its end.
pub fn range(arguments: &[&Value]) -> Result<Progression, Failure> {
    let (start, end, step) = match *arguments {
        [&Value::Whole(end)] => (0, end, 1),
        [&Value::Whole(start), &Value::Whole(end)] => (start, end, 1),
        [&Value::Whole(start), &Value::Whole(end), &Value::Whole(step)] if step != 0 => (start, end, step),
        _ => return Err(BuiltIn::Range.wrong_arguments(arguments)),
    };
    let has_numbers = if step > 0 { start < end } else { start > end };
    let count = if has_numbers { start.abs_diff(end).div_ceil(step.unsigned_abs()) } else { 0 };
    Ok(Progression { next: start, step, count })
}

pub fn unknown_function(name: &str, functions: &Functions) -> Failure {
    const MAX_LISTED: usize = 40;
    let known = || functions.keys().map(|name| name.as_str()).chain(BuiltIn::NAMES.iter().copied());
    let fix = match nearest(name, known()) {
        Some(meant) => msg!("common-did-you-mean", meant = code(meant)),
        None => msg!("value-unknown-function-fix", names = all_of(known().map(code), MAX_LISTED)),
    };
    Failure::new(msg!("value-unknown-function", name = name)).fix(fix)
}
