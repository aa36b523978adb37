//! Arithmetic and comparisons.

use std::cmp::Ordering;

use serde_json::{Number, Value};

use super::literal;
use crate::command::syntax::Operator;
use crate::input::limits;
use crate::output::{Failure, Message, Text, msg};

pub fn apply(operator: Operator, left: &Value, right: &Value) -> Result<Value, Failure> {
    let is = |test: fn(Ordering) -> bool| order(left, right).map(|order| Ok(test(order).into()));
    let result = match (operator, left, right) {
        (Operator::Equal, ..) => Some(Ok(are_equal(left, right).into())),
        (Operator::NotEqual, ..) => Some(Ok((!are_equal(left, right)).into())),
        (Operator::Less, ..) => is(Ordering::is_lt),
        (Operator::AtMost, ..) => is(Ordering::is_le),
        (Operator::Greater, ..) => is(Ordering::is_gt),
        (Operator::AtLeast, ..) => is(Ordering::is_ge),
        (Operator::In, ..) => contains(right, left).map(|found| Ok(found.into())),
        (Operator::NotIn, ..) => contains(right, left).map(|found| Ok((!found).into())),
        (Operator::Add, Value::String(left), Value::String(right)) => {
            Some(limits::VALUE.check(left.len() + right.len()).map(|()| format!("{left}{right}").into()))
        }
        (_, Value::Number(left), Value::Number(right)) => Some(arithmetic(operator, left, right)),
        _ => None,
    };
    result.unwrap_or_else(|| {
        let (left, right) = (described(left), described(right));
        Err(Failure::new(msg!(
            "value-wrong-operands",
            operator = operator.symbol(),
            left = left,
            right = right
        )))
    })
}

fn order(left: &Value, right: &Value) -> Option<Ordering> {
    match (left, right) {
        (Value::String(left), Value::String(right)) => Some(left.cmp(right)),
        (Value::Number(left), Value::Number(right)) => match (left.as_i128(), right.as_i128()) {
            (Some(left), Some(right)) => Some(left.cmp(&right)),
            _ => left.as_f64()?.partial_cmp(&right.as_f64()?),
        },
        _ => None,
    }
}

fn are_equal(left: &Value, right: &Value) -> bool {
    order(left, right).map_or_else(|| left == right, Ordering::is_eq)
}

fn contains(whole: &Value, part: &Value) -> Option<bool> {
    match (whole, part) {
        (Value::Array(items), _) => Some(items.iter().any(|item| are_equal(item, part))),
        (Value::String(whole), Value::String(part)) => Some(whole.contains(part)),
        (Value::Object(fields), Value::String(name)) => Some(fields.contains_key(name)),
        _ => None,
    }
}

/// Whole numbers are exact. The remainder has the sign of the divisor, as in Python.
fn arithmetic(operator: Operator, left: &Number, right: &Number) -> Result<Value, Failure> {
    let [real_left, real_right] = [left, right].map(|number| number.as_f64().unwrap_or(f64::NAN));
    if matches!(operator, Operator::Divide | Operator::Remainder) && real_right == 0.0 {
        return Err(Failure::new(msg!("value-division-by-zero")).fix(msg!("value-division-by-zero-fix")));
    }
    let whole = |number: Option<i128>| number.and_then(Number::from_i128).map(Value::from);
    let result = match (operator, left.as_i128().zip(right.as_i128())) {
        (Operator::Add, Some((left, right))) => whole(left.checked_add(right)),
        (Operator::Subtract, Some((left, right))) => whole(left.checked_sub(right)),
        (Operator::Multiply, Some((left, right))) => whole(left.checked_mul(right)),
        (Operator::Divide, Some((left, right))) if left % right == 0 => whole(Some(left / right)),
        (Operator::Remainder, Some((left, right))) => whole(Some((left % right + right) % right)),
        (Operator::Add, _) => real(real_left + real_right),
        (Operator::Subtract, _) => real(real_left - real_right),
        (Operator::Multiply, _) => real(real_left * real_right),
        (Operator::Remainder, _) => real((real_left % real_right + real_right) % real_right),
        _ => real(real_left / real_right),
    };
    result.ok_or_else(|| Failure::new(msg!("value-too-large")).fix(msg!("value-too-large-fix")))
}

/// A real number without a fraction becomes a whole number, so that `size=$n` takes it. `None` for infinity.
pub fn real(number: f64) -> Option<Value> {
    const MAX_EXACT_INTEGER: f64 = (1_u64 << 53) as f64;
    if number.fract() == 0.0 && number.abs() <= MAX_EXACT_INTEGER {
        Some((number as i64).into())
    } else {
        Number::from_f64(number).map(Value::from)
    }
}

pub fn shortened(value: &Value) -> Text {
    Text::from(literal(value)).shortened(60)
}

/// The value with its type, for an error: `the text "a"`.
pub fn described(value: &Value) -> Message {
    let shown = shortened(value);
    match value {
        Value::Null | Value::Bool(_) => shown.into(),
        Value::Number(_) => msg!("value-the-number", value = shown),
        Value::String(_) => msg!("value-the-text", value = shown),
        Value::Array(_) => msg!("value-the-list", value = shown),
        Value::Object(_) => msg!("value-the-object", value = shown),
    }
}
