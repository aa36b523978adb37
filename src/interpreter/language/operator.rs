//! Arithmetic, comparisons and `x[i]`. The results are Python's, but a whole number has at most 64 bits.

use std::cmp::Ordering;
use std::sync::Arc;

use super::names::known_names;
use crate::command::Value;
use crate::command::syntax::Operator;
use crate::input::limits;
use crate::output::{Failure, msg};

/// The usual case of [`calculate`]. `None` if the result is not a small whole number.
#[inline(always)]
pub fn calculate_small(operator: Operator, left: i64, right: i64) -> Option<i64> {
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Remainder if right > 0 => Some(left.rem_euclid(right)),
        _ => None,
    }
}

pub fn calculate(operator: Operator, left: &Value, right: &Value) -> Result<Value, Failure> {
    let (real_left, real_right) = match (operator, left, right) {
        (Operator::Add, Value::Text(left), Value::Text(right)) => {
            limits::VALUE.check(left.len() + right.len())?;
            return Ok([&**left, right].concat().as_str().into());
        }
        (Operator::Add, Value::List(left), Value::List(right)) => {
            let mut list = Arc::unwrap_or_clone(Arc::clone(left));
            return list.extend(right).map(|()| Value::List(Arc::new(list)));
        }
        _ => left.as_real().zip(right.as_real()).ok_or_else(|| wrong_operands(operator, left, right))?,
    };
    if matches!(operator, Operator::Divide | Operator::Remainder) && real_right == 0.0 {
        return Err(Failure::new(msg!("value-division-by-zero")).fix(msg!("value-division-by-zero-fix")));
    }
    let result = match left.as_whole().zip(right.as_whole()) {
        Some((left, right)) => with_whole_numbers(operator, left, right),
        None => Value::real(with_real_numbers(operator, real_left, real_right)),
    };
    result.ok_or_else(too_large)
}

/// The remainder has the sign of the divisor, here and for real numbers.
fn with_whole_numbers(operator: Operator, left: i128, right: i128) -> Option<Value> {
    match operator {
        Operator::Add => Value::whole(left + right),
        Operator::Subtract => Value::whole(left - right),
        Operator::Multiply => Value::whole(left.checked_mul(right)?),
        Operator::Remainder => Value::whole((left % right + right) % right),
        _ if left % right == 0 => Value::whole(left / right),
        _ => Value::real(
            quotient(left.unsigned_abs(), right.unsigned_abs()) * (left.signum() * right.signum()) as f64,
        ),
    }
}

/// The nearest real number to the quotient. Making each operand real first would round three times.
fn quotient(dividend: u128, divisor: u128) -> f64 {
    let shift = dividend.leading_zeros();
    let scaled = dividend << shift;
    // The last bit says whether anything was cut off, which decides a tie in the rounding.
    ((scaled / divisor) | u128::from(!scaled.is_multiple_of(divisor))) as f64 / (1_u128 << shift) as f64
}

fn with_real_numbers(operator: Operator, left: f64, right: f64) -> f64 {
    match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Remainder => match left % right {
            rest if rest != 0.0 && (rest < 0.0) != (right < 0.0) => rest + right,
            rest => rest,
        },
        _ => left / right,
    }
}

/// Whether the comparison holds for operands in this order. `None` for `in`, which does not use an order.
#[inline(always)]
pub fn accepts(operator: Operator, order: Ordering) -> Option<bool> {
    match operator {
        Operator::Equal => Some(order.is_eq()),
        Operator::NotEqual => Some(order.is_ne()),
        Operator::Less => Some(order.is_lt()),
        Operator::AtMost => Some(order.is_le()),
        Operator::Greater => Some(order.is_gt()),
        Operator::AtLeast => Some(order.is_ge()),
        _ => None,
    }
}

#[inline]
pub fn compare(operator: Operator, left: &Value, right: &Value) -> Result<bool, Failure> {
    let holds = match operator {
        Operator::Equal => Some(left == right),
        Operator::NotEqual => Some(left != right),
        Operator::In => contains(right, left),
        Operator::NotIn => contains(right, left).map(|found| !found),
        _ => left.order(right).and_then(|order| accepts(operator, order)),
    };
    holds.ok_or_else(|| wrong_operands(operator, left, right))
}

fn contains(whole: &Value, part: &Value) -> Option<bool> {
    match (whole, part) {
        (Value::List(items), _) => Some(items.contains(part)),
        (Value::Text(whole), Value::Text(part)) => Some(whole.contains(&**part)),
        (Value::Object(object), Value::Text(name)) => Some(object.names().any(|own| own == &**name)),
        _ => None,
    }
}

#[inline]
pub fn as_condition(value: &Value) -> Result<bool, Failure> {
    if let Value::Bool(truth) = value {
        return Ok(*truth);
    }
    Err(Failure::new(msg!("value-not-a-condition", value = value.described()))
        .fix(msg!("value-not-a-condition-fix")))
}

/// `target[index]`. A negative index counts from the end.
#[inline]
pub fn item(target: &Value, index: &Value) -> Result<Value, Failure> {
    let position = |index: i64| usize::try_from(if index < 0 { !index } else { index }).ok();
    let found = match (target, index) {
        (Value::List(items), &Value::Whole(index)) => {
            let mut items = items.iter();
            position(index)
                .and_then(|skipped| if index < 0 { items.nth_back(skipped) } else { items.nth(skipped) })
                .cloned()
        }
        (Value::Text(text), &Value::Whole(index)) => {
            let mut letters = text.chars();
            let letter = |skipped| if index < 0 { letters.nth_back(skipped) } else { letters.nth(skipped) };
            position(index).and_then(letter).map(Value::from)
        }
        (Value::Object(object), Value::Text(name)) => object.get(name).cloned(),
        _ => None,
    };
    found.ok_or_else(|| no_such_item(target, index))
}

#[cold]
fn no_such_item(target: &Value, index: &Value) -> Failure {
    match (target, index, length(target)) {
        (Value::List(_) | Value::Text(_), Value::Whole(index), Ok(count)) => {
            Failure::new(msg!("value-no-such-index", index = *index, count = count))
                .fix(msg!("value-no-such-index-fix"))
        }
        (Value::Object(object), Value::Text(name), _) => {
            let failure = Failure::new(msg!("value-no-such-field", name = &**name));
            known_names(name, &object.names().collect::<Vec<_>>()).into_iter().fold(failure, Failure::fix)
        }
        _ => Failure::new(msg!("value-no-parts", value = target.described(), index = index.shortened()))
            .fix(msg!("value-no-parts-fix")),
    }
}

pub fn length(value: &Value) -> Result<usize, Failure> {
    match value {
        Value::Text(text) => Ok(text.chars().count()),
        Value::List(items) => Ok(items.len()),
        Value::Object(object) => Ok(object.names().len()),
        _ => {
            Err(Failure::new(msg!("value-no-length", value = value.described()))
                .fix(msg!("value-no-length-fix")))
        }
    }
}

pub fn too_large() -> Failure {
    Failure::new(msg!("value-too-large")).fix(msg!("value-too-large-fix"))
}

#[cold]
pub fn wrong_operands(operator: Operator, left: &Value, right: &Value) -> Failure {
    let (left, right) = (left.described(), right.described());
    Failure::new(msg!("value-wrong-operands", operator = operator.symbol(), left = left, right = right))
}
