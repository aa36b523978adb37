//! Lets a game call the user's functions as bots.

use std::cell::RefCell;

use super::Scope;
use super::language::{Machine, Request, Stop, Surroundings};
use crate::command::Value;
use crate::command::syntax::Function;
use crate::command::value::Size;
use crate::games::budget::Watcher;
use crate::games::own_bot::OwnFunctions;
use crate::games::random::Random;
use crate::output::{Failure, msg};
use crate::session::Snapshot;

/// The functions of a session during one command. They see its variables, but not the last reply.
pub struct Bots<'a> {
    now: Snapshot,
    scope: &'a Scope,
    watcher: &'a dyn Watcher,
    /// It is kept for the whole command, so that each function is compiled only once.
    machine: RefCell<Option<Machine>>,
    /// The values of each `print`, and all their bytes. The host gets them when the command has ended.
    printed: RefCell<(Vec<Value>, usize)>,
}

impl<'a> Bots<'a> {
    /// `None` if the session has no functions.
    pub fn of(now: &Snapshot, scope: &'a Scope, watcher: &'a dyn Watcher) -> Option<Self> {
        let (machine, printed) = Default::default();
        (!now.functions.is_empty()).then(|| Self { now: now.clone(), scope, watcher, machine, printed })
    }

    pub fn into_printed(self) -> Vec<Value> {
        self.printed.into_inner().0
    }

    fn run(&self, machine: &mut Machine, name: &str) -> Result<Value, Failure> {
        let surroundings =
            Surroundings { now: &self.now, allowance: &self.scope.allowance, watcher: self.watcher };
        loop {
            let (code, index) = match machine.resume(&surroundings)? {
                Stop::Finished(value) => return Ok(value),
                Stop::Request(code, index) => (code, index),
            };
            match code.request(index).map(|(request, _)| request) {
                Some(Request::Print(values)) => {
                    let (values, (all, bytes)) =
                        (machine.list_of(&code, values)?, &mut *self.printed.borrow_mut());
                    *bytes += values.size().bytes;
                    all.push(values);
                    self.scope.allowance.spend_commands(1)?;
                    Size::check_total(*bytes)?;
                }
                Some(Request::StartLoop(each)) => {
                    let scope = self.scope.for_running_code(machine);
                    machine.start_loop(&code, &each.words, &scope.files, |_| {})?;
                }
                _ => {
                    return Err(
                        Failure::new(msg!("bot-runs-command", name = name)).fix(msg!("bot-runs-command-fix"))
                    );
                }
            }
        }
    }
}

impl OwnFunctions for Bots<'_> {
    fn all(&self) -> Vec<&Function> {
        self.now.functions.values().map(|function| &**function).collect()
    }

    fn call(&self, name: &str, turn: Value, random: &mut Random) -> Result<Value, Failure> {
        let mut machine = self.machine.borrow_mut();
        let machine = machine.get_or_insert_with(|| {
            let mut machine = Machine::default();
            machine.load(&self.now, None);
            machine
        });
        let code = machine.function(name)?;
        machine.start(code, [turn]);
        machine.random = Some(random.clone());
        let chosen = self.run(machine, name).map_err(|failure| machine.blame(failure))?;
        machine.random.take().into_iter().for_each(|advanced| *random = advanced);
        Ok(chosen)
    }
}
