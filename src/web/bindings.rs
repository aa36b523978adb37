//! What the worker's JavaScript can call. Values cross as JSON text, and a failure as its sentence.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use super::output::{Layout, Piece, WebPage};
use super::{Shell, folder, view};
use crate::games::budget::{Interrupted, Watcher};
use crate::input::Replace;
use crate::interpreter::{aligned, next_indentation};
use crate::output::Failure;
use crate::output::drawing::Weight;

#[wasm_bindgen]
extern "C" {
    /// The object through which `script/core.worker.js` reaches the page.
    pub type Channel;

    #[wasm_bindgen(method, js_name = send)]
    fn send_json(this: &Channel, piece: &str);

    #[wasm_bindgen(method, js_name = isStopped)]
    fn is_stopped(this: &Channel, done: f64, total: f64) -> bool;
}

impl Watcher for Channel {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        if self.is_stopped(done as f64, total as f64) { Err(Interrupted) } else { Ok(()) }
    }
}

impl WebPage for Channel {
    fn send(&self, piece: &Piece) {
        self.send_json(&serde_json::to_string(piece).unwrap_or_default());
    }
}

/// The methods that `script/types.d.ts` lists under `Calls`, and those that carry bytes.
#[wasm_bindgen]
pub struct Core(Shell);

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &str, channel: Channel) -> Result<Self, JsError> {
        Ok(Self(Shell::new(&serde_json::from_str(start)?, Box::new(channel))))
    }

    pub fn call(&mut self, method: &str, argument: &str) -> Result<String, JsError> {
        self.dispatch(method, argument).map_err(|failure| self.in_words(&failure))
    }

    /// As `call("run", input)`. A `JsValue` needs no conversion, so `script/waiting.js` can call this directly.
    pub fn run(&mut self, input: JsValue) -> JsValue {
        self.call("run", &input.as_string().unwrap_or_default()).map_or_else(JsValue::from, JsValue::from)
    }

    pub fn write(&self, name: &str, bytes: &[u8], may_replace: bool) -> Result<String, JsError> {
        let replace = if may_replace { Replace::Allowed } else { Replace::Refused };
        folder::write(name, bytes, replace).map_err(|failure| self.in_words(&failure))
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        folder::bytes(name).unwrap_or_default().to_vec()
    }

    pub fn zip(&self, names: Vec<String>) -> Result<Vec<u8>, JsError> {
        folder::zip(&names).map_err(|failure| self.in_words(&failure))
    }

    /// The fonts in which pictures are measured, and one that has every sign of the transcript.
    pub fn font(&self, is_monospaced: bool, is_bold: bool) -> Vec<u8> {
        let font = match (is_monospaced, is_bold) {
            (false, false) => Weight::Regular.file(),
            (false, true) => Weight::Bold.file(),
            (true, false) => dejavu::sans_mono::regular(),
            (true, true) => dejavu::sans_mono::bold(),
        };
        font.to_vec()
    }
}

impl Core {
    fn dispatch(&mut self, method: &str, argument: &str) -> Result<String, Failure> {
        let (locale, shell) = (self.0.interpreter.locale(), &mut self.0);
        let text = || read::<String>(argument);
        match method {
            "resize" => {
                let (columns, lines, panel_ratio) = read(argument)?;
                shell.layout = Layout::new(columns, lines, panel_ratio);
                write(())
            }
            "run" => write(shell.run(read(argument)?)),
            "answer" => write(shell.answer(read(argument)?)),
            "keep" => write(shell.keep()?),
            "restore" => write(shell.restore(read(argument)?)?),
            "tell" => write(shell.tell(read(argument)?)),
            "view" => write(shell.view()),
            "words" => write(shell.words(&read::<Vec<String>>(argument)?)),
            "share" => write(shell.share(&read::<Vec<String>>(argument)?)?),
            "highlight" => write(shell.highlight(&text()?)),
            "complete" => write(shell.complete(&text()?)),
            "block" => {
                let text = aligned(&text()?);
                write((&text, next_indentation(&text)))
            }
            "unpack" => write(folder::unpack(&text()?)?),
            "checkRoom" => {
                write(folder::check_room(read::<u64>(argument)?.try_into().unwrap_or(usize::MAX))?)
            }
            "text" => write(folder::text(&text()?, locale)?),
            "remove" => write(folder::remove(&text()?)),
            "commandFor" => write(view::command_for(&text()?)),
            _ => Err(Failure::technical(method)),
        }
    }

    fn in_words(&self, failure: &Failure) -> JsError {
        JsError::new(&self.0.interpreter.locale().plain(&failure.message()))
    }
}

fn read<T: DeserializeOwned>(json: &str) -> Result<T, Failure> {
    serde_json::from_str(json).map_err(Failure::technical)
}

fn write(value: impl Serialize) -> Result<String, Failure> {
    serde_json::to_string(&value).map_err(Failure::technical)
}
