//! `cross load`: reading a list of words and clues.

use std::sync::Arc;

use serde_json::json;

use crate::command::{Argument, parameters};
use crate::games::cross::{Cross, reader};
use crate::games::{Context, Played, Step};
use crate::input::Encoding;
use crate::output::{Notice, msg};

parameters! {
    pub struct Load {
        file: Argument = file(),
        encoding: Option<Encoding> = encoding(),
    }
}

pub fn load(cross: &Cross, args: Load, context: &mut Context) -> Played<Cross> {
    let list = reader::read_clues(&context.open(&args.file, args.encoding)?, &mut context.notes)?;
    let notice = Notice::done(msg!("cross-loaded", count = list.len()), json!({ "count": list.len() }));
    Step::to(Cross { loaded: Some(Arc::new(list)), ..cross.clone() }, notice)
}
