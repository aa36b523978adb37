//! Evaluates expressions.

use std::borrow::Cow;

use serde_json::Value;

use super::names::{Names, known_names};
use super::operator::{self, described};
use crate::command::syntax::{Expression, ExpressionKind, Operator};
use crate::output::{Failure, Message, all_of, msg};

impl<'a> Names<'a> {
    pub fn evaluate(self, expression: &Expression) -> Result<Value, Failure> {
        self.value(expression).map(Cow::into_owned)
    }

    pub fn condition(self, expression: &Expression) -> Result<bool, Failure> {
        as_condition(&*self.value(expression)?).map_err(|failure| failure.at(expression.span.clone()))
    }

    /// The number of times for `repeat`.
    pub fn count(self, expression: &Expression) -> Result<u64, Failure> {
        let value = self.value(expression)?;
        let failure =
            || Failure::new(msg!("value-not-a-count", value = described(&value))).at(expression.span.clone());
        value.as_u64().ok_or_else(failure)
    }

    /// Fails unless the condition is true. The failure shows the values that the condition used.
    pub fn assert(self, condition: &Expression, source: &str) -> Result<(), Failure> {
        if self.condition(condition)? {
            return Ok(());
        }
        let mut values = Vec::new();
        self.values_in(condition, source, &mut values);
        let cause = if values.is_empty() {
            msg!("value-assertion-failed")
        } else {
            msg!("value-assertion-failed-because", values = all_of(values, 8))
        };
        Err(Failure::new(cause).at(condition.span.clone()))
    }

    fn values_in(self, expression: &Expression, source: &str, values: &mut Vec<Message>) {
        let is_worth_showing = match &expression.kind {
            ExpressionKind::Name(_) | ExpressionKind::Length(_) | ExpressionKind::Access(..) => true,
            ExpressionKind::Operations(_, operations) => {
                operations.iter().all(|(operator, _)| operator.is_arithmetic())
            }
            _ => false,
        };
        // A part that `and` or `or` skipped may have no value.
        if is_worth_showing && let Ok(value) = self.value(expression) {
            let shown =
                msg!("value-is", name = source[expression.span.clone()], value = operator::shortened(&value));
            if !values.contains(&shown) {
                values.push(shown);
            }
        }
        if !matches!(expression.kind, ExpressionKind::Access(..) | ExpressionKind::Length(_)) {
            expression.parts().into_iter().for_each(|part| self.values_in(part, source, values));
        }
    }

    /// A variable's value is borrowed, so that `words[0]` does not copy the whole list.
    fn value<'e>(self, expression: &'e Expression) -> Result<Cow<'e, Value>, Failure>
    where
        'a: 'e,
    {
        let value = match &expression.kind {
            ExpressionKind::Literal(value) => return Ok(Cow::Borrowed(value)),
            ExpressionKind::Name(name) => return self.get(name).map(Cow::Borrowed),
            ExpressionKind::Access(target, indices) => {
                return indices.iter().try_fold(self.value(target)?, |target, index| {
                    item(target, &*self.value(index)?).map_err(|failure| failure.at(index.span.clone()))
                });
            }
            ExpressionKind::Not(inner) => Ok((!self.condition(inner)?).into()),
            ExpressionKind::Negative(inner) => {
                operator::apply(Operator::Subtract, &0.into(), &*self.value(inner)?)
            }
            ExpressionKind::Length(inner) => length(&*self.value(inner)?).map(Value::from),
            ExpressionKind::Operations(first, operations) => self.operations(first, operations),
        };
        value.map(Cow::Owned).map_err(|failure| failure.or_at(expression.span.clone()))
    }

    fn operations(self, first: &Expression, operations: &[(Operator, Expression)]) -> Result<Value, Failure> {
        let mut result = self.value(first)?;
        for (operator, operand) in operations {
            let next = match operator {
                Operator::And | Operator::Or => {
                    let left = as_condition(&result).map_err(|failure| failure.at(first.span.clone()))?;
                    let is_decided = left == (*operator == Operator::Or);
                    if is_decided { left } else { self.condition(operand)? }.into()
                }
                _ => operator::apply(*operator, &result, &*self.value(operand)?)
                    .map_err(|failure| failure.at(first.span.start..operand.span.end))?,
            };
            result = Cow::Owned(next);
        }
        Ok(result.into_owned())
    }
}

fn as_condition(value: &Value) -> Result<bool, Failure> {
    let failure = || Failure::new(msg!("value-not-a-condition", value = described(value)));
    value.as_bool().ok_or_else(|| failure().fix(msg!("value-not-a-condition-fix")))
}

fn length(value: &Value) -> Result<usize, Failure> {
    match value {
        Value::String(text) => Ok(text.chars().count()),
        Value::Array(items) => Ok(items.len()),
        Value::Object(fields) => Ok(fields.len()),
        _ => {
            Err(Failure::new(msg!("value-no-length", value = described(value)))
                .fix(msg!("value-no-length-fix")))
        }
    }
}

/// `target[index]`. A negative index counts from the end.
fn item<'v>(target: Cow<'v, Value>, index: &Value) -> Result<Cow<'v, Value>, Failure> {
    let target = match target {
        Cow::Borrowed(target) => target,
        Cow::Owned(target) => return Ok(Cow::Owned(item(Cow::Borrowed(&target), index)?.into_owned())),
    };
    let position = |index: i64| {
        let count = length(target)?;
        let position = if index < 0 { index.checked_add_unsigned(count as u64) } else { Some(index) };
        position
            .and_then(|position| usize::try_from(position).ok())
            .filter(|position| *position < count)
            .ok_or_else(|| {
                Failure::new(msg!("value-no-such-index", index = index, count = count))
                    .fix(msg!("value-no-such-index-fix"))
            })
    };
    match (target, index, index.as_i64()) {
        (Value::Array(items), _, Some(index)) => Ok(Cow::Borrowed(&items[position(index)?])),
        (Value::String(text), _, Some(index)) => {
            Ok(Cow::Owned(text.chars().nth(position(index)?).map(String::from).into()))
        }
        (Value::Object(fields), Value::String(name), _) => {
            fields.get(name).map(Cow::Borrowed).ok_or_else(|| {
                let known = known_names(name, &fields.keys().cloned().collect::<Vec<_>>());
                known.into_iter().fold(Failure::new(msg!("value-no-such-field", name = name)), Failure::fix)
            })
        }
        _ => Err(Failure::new(msg!(
            "value-no-parts",
            value = described(target),
            index = super::literal(index)
        ))
        .fix(msg!("value-no-parts-fix"))),
    }
}
