//! `cross load`: reading a list of words and clues.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::command::{Argument, parameters};
use crate::games::cross::Cross;
use crate::games::cross::clues::ClueList;
use crate::games::cross::reader::{self, Overrides};
use crate::games::{Context, Played, Step};
use crate::input::text::tidy;
use crate::input::{Encoding, Separator};
use crate::output::{Locale, Outcome, Page, Style, Text, msg};

parameters! {
    pub struct Load {
        file: Argument = file(),
        word: Option<Argument> = named(text("COLUMN")),
        clue: Option<Argument> = named(text("COLUMN")),
        separator: Option<Argument> = named(text("TEXT").suggesting(Separator::named_ones().map(Separator::name))),
        encoding: Option<Encoding> = encoding(),
    }
}

pub fn load(cross: &Cross, args: Load, context: &mut Context) -> Played<Cross> {
    let document = context.open(&args.file, args.encoding)?;
    let overrides = Overrides { word: args.word, clue: args.clue, separator: args.separator };
    let list = Arc::new(reader::read_clues_with(&document, &overrides, &mut context.notes)?);
    Step::to(Cross { loaded: Some(Arc::clone(&list)), ..cross.clone() }, Loaded(list))
}

/// Shows how the first entries were read, so that a misreading is seen at once.
struct Loaded(Arc<ClueList>);

impl Loaded {
    fn first_entries(&self) -> impl Iterator<Item = [String; 2]> {
        const SHOWN: usize = 3;
        self.0.lines().take(SHOWN).map(|(word, clue)| [word, clue].map(|text| tidy(text).into_owned()))
    }
}

impl Outcome for Loaded {
    fn json(&self, _: Locale) -> Value {
        let first = self.first_entries().map(|[word, clue]| json!({ "word": word, "clue": clue }));
        json!({ "count": self.0.len(), "first": first.collect::<Vec<_>>() })
    }

    fn text(&self, page: &mut Page) {
        page.say(msg!("cross-list-loaded", count = self.0.len()));
        let entries: Vec<[Text; 2]> = self
            .first_entries()
            .map(|[word, clue]| {
                [Text::of(Style::Key, format_args!("  {word}  ")), Text::of(Style::Plain, clue)]
            })
            .collect();
        let width = entries.iter().map(|[word, _]| word.width()).max().unwrap_or(0);
        for [word, clue] in entries {
            page.line(word.padded(width).then(clue).shortened(page.screen.width));
        }
        page.say(msg!("cross-list-next"));
    }

    /// The original exercise prints nothing when it reads its list.
    fn original(&self, _: &mut Page) {}
}
