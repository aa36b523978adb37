//! The user's own bots: functions of one parameter, which get the turn and return a move.

use serde::{Deserialize, Serialize};

use super::random::Random;
use crate::command::parameter::{Type, text};
use crate::command::syntax::Function;
use crate::command::{Argument, Choice, Value};
use crate::output::{Failure, Message, msg};

/// What help shows for a parameter that names a bot. Completion offers the user's functions for it.
pub const PLACEHOLDER: &str = "BOT";

/// The functions of the session. The interpreter runs them.
pub trait OwnFunctions {
    fn all(&self) -> Vec<&Function>;

    /// The function draws its random numbers from `random`.
    fn call(&self, name: &str, turn: Value, random: &mut Random) -> Result<Value, Failure>;
}

/// A session without functions.
impl OwnFunctions for () {
    fn all(&self) -> Vec<&Function> {
        Vec::new()
    }

    fn call(&self, name: &str, _: Value, _: &mut Random) -> Result<Value, Failure> {
        Err(missing(name))
    }
}

/// One of a game's built-in bots `B`, or a function. A save has the name of the one, or `{"function": NAME}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum AnyBot<B> {
    BuiltIn(B),
    Own(OwnBot),
}

/// A function by its name. It is looked up for each move, so that `def` can improve it during a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnBot {
    function: String,
}

/// The parameter type of a bot's name.
pub fn bot_name<B: Choice>() -> Type<Argument> {
    text(PLACEHOLDER).suggesting(B::NAMES.iter().copied())
}

impl<B: Choice> AnyBot<B> {
    /// As in Python, the user's own function hides a built-in bot of the same name.
    pub fn named(name: &Argument, functions: &dyn OwnFunctions) -> Result<Self, Failure> {
        match (OwnBot::named(name, functions, B::NAMES), B::named(&name.text)) {
            (Err(_), Some(built_in)) => Ok(Self::BuiltIn(built_in)),
            (own, _) => own.map(Self::Own),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(bot) => bot.name(),
            Self::Own(own) => own.name(),
        }
    }
}

impl OwnBot {
    /// `built_in` are the other names that the command takes.
    pub fn named(name: &Argument, functions: &dyn OwnFunctions, built_in: &[&str]) -> Result<Self, Failure> {
        let all = functions.all();
        let bots = all
            .iter()
            .filter(|function| function.parameters.len() == 1)
            .map(|function| function.name.as_str());
        let known: Vec<&str> = built_in.iter().copied().chain(bots).collect();
        let own = Self { function: name.text.clone() };
        match own.check(functions) {
            Ok(()) => Ok(own),
            Err(failure) if known.is_empty() || all.iter().any(|function| function.name == name.text) => {
                Err(name.blame(failure))
            }
            Err(_) => Err(name.none_of(known)),
        }
    }

    pub fn name(&self) -> &str {
        &self.function
    }

    fn check(&self, functions: &dyn OwnFunctions) -> Result<(), Failure> {
        let name = self.name();
        let function = functions
            .all()
            .into_iter()
            .find(|function| function.name == name)
            .ok_or_else(|| missing(name))?;
        if function.parameters.len() == 1 {
            return Ok(());
        }
        let cause = msg!("bot-wrong-parameters", function = function.signature());
        Err(Failure::new(cause).fix(msg!("bot-define-fix", name = name)))
    }

    /// Calls the function, and reads its move with `read`. If that gives a reason why the rules forbid the
    /// move, the error names the function, the move and the reason. `fix` says what the function may return.
    pub fn choose<Move>(
        &self,
        turn: Value,
        functions: &dyn OwnFunctions,
        random: &mut Random,
        read: impl FnOnce(&str) -> Result<Move, Message>,
        fix: Message,
    ) -> Result<Move, Failure> {
        self.check(functions)?;
        let chosen = functions.call(self.name(), turn, random)?;
        let read = match &chosen {
            Value::Text(text) => read(text),
            Value::Null => Err(msg!("bot-no-return")),
            _ => Err(msg!("bot-not-a-text")),
        };
        read.map_err(|reason| {
            let cause =
                msg!("bot-forbidden-move", name = self.name(), chosen = chosen.shortened(), reason = reason);
            Failure::new(cause).fix(fix)
        })
    }
}

fn missing(name: &str) -> Failure {
    Failure::new(msg!("value-unknown-function", name = name)).fix(msg!("bot-define-fix", name = name))
}
