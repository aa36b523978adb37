//! What a running line asks the page: the user's permission, or a run of a Python program.
//!
//! Most browsers let the line wait for the answer; see `script/waiting.js`. In the others, it fails at a
//! question that has no answer yet, and runs again with the answer. The same seed gives the same game, so
//! it then asks the same questions.

use std::cell::RefCell;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use crate::output::{Colour, Text};

/// A question is known by its JSON text.
#[derive(Default)]
struct Questions {
    answers: FxHashMap<String, Value>,
    unanswered: IndexMap<String, Value>,
    /// After "Stop", no further question reaches the page.
    is_stopped: bool,
}

thread_local! {
    static QUESTIONS: RefCell<Questions> = RefCell::default();
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "ludoteca-waiting")]
extern "C" {
    #[wasm_bindgen(js_name = sendQuestion)]
    fn send_question(question: &str) -> bool;

    /// It has no parameter and no result, so wasm-bindgen puts no JavaScript of its own around it.
    #[wasm_bindgen(js_name = waitForAnswer)]
    fn wait_for_answer();

    #[wasm_bindgen(js_name = takeAnswer)]
    fn take_answer() -> Option<String>;
}

/// Without an answer, the caller must fail as after Ctrl-C.
pub fn ask(question: Value) -> Option<Value> {
    QUESTIONS.with_borrow_mut(|questions| {
        let text = question.to_string();
        let answer = questions.answers.get(&text).cloned();
        if answer.is_some() || questions.is_stopped {
            return answer;
        }
        #[cfg(target_family = "wasm")]
        if send_question(&text) {
            wait_for_answer();
            let answer = take_answer();
            questions.is_stopped = answer.is_none();
            return answer.map(|answer| serde_json::from_str(&answer).unwrap_or_default());
        }
        questions.unanswered.insert(text, question);
        None
    })
}

/// Until the user has answered, the answer is no.
pub fn ask_user(question: &Text) -> bool {
    ask(json!({ "permission": question.paint(Colour::Off) })) == Some(Value::Bool(true))
}

/// Whether the line will be taken back.
pub fn are_open() -> bool {
    QUESTIONS.with_borrow(|questions| !questions.unanswered.is_empty())
}

pub fn unanswered() -> Vec<Value> {
    QUESTIONS.with_borrow(|questions| questions.unanswered.values().cloned().collect())
}

/// Takes one answer for each of [`unanswered`], or none after "Stop".
pub fn answer(answers: Option<Vec<Value>>) {
    QUESTIONS.with_borrow_mut(|questions| {
        questions.is_stopped = answers.is_none();
        let asked = std::mem::take(&mut questions.unanswered).into_keys();
        questions.answers.extend(asked.zip(answers.unwrap_or_default()));
    });
}

/// For the end of a line.
pub fn forget() {
    QUESTIONS.take();
}
