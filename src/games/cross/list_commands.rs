//! `cross load` and `cross list`: reading a list of words and clues, and showing how it was read.

use std::sync::Arc;

use serde_json::{Value, json};

use super::Cross;
use super::answer::{answer, spelling};
use super::clues::ClueList;
use super::lists::BuiltIn;
use super::reader::{self, ReadOptions};
use crate::command::{Argument, parameters};
use crate::games::{Context, Played, Step};
use crate::input::text::tidy;
use crate::input::vocabulary::{Alternatives, Articles};
use crate::input::{Encoding, HasHeader, Separator};
use crate::output::{Locale, Message, Outcome, Page, Style, Text, msg};

parameters! {
    pub struct Load {
        file: Argument = file(),
        word: Option<Argument> = named(text("COLUMN")),
        clue: Option<Argument> = named(text("COLUMN")),
        separator: Option<Argument> = named(text("TEXT").suggesting(Separator::named_ones().map(Separator::name))),
        header: Option<HasHeader> = named(choice()),
        alternatives: Option<Alternatives> = named(choice()),
        articles: Option<Articles> = named(choice()),
        encoding: Option<Encoding> = encoding(),
    }
}

pub fn load(cross: &Cross, args: Load, context: &mut Context) -> Played<Cross> {
    let Load { file, word, clue, separator, header, alternatives, articles, encoding } = args;
    let document = context.open(&file, encoding)?;
    let options = ReadOptions { word, clue, separator, header, alternatives, articles };
    let list = Arc::new(reader::read_clues_with(&document, &options, &mut context.notes)?);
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
        for (word, clue) in aligned(self.first_entries()) {
            page.line(word.then(Text::of(Style::Plain, clue)).shortened(page.screen.width));
        }
        page.say(msg!("cross-list-next"));
    }

    /// The original exercise prints nothing when it reads its list.
    fn original(&self, _: &mut Page) {}
}

pub fn list(cross: &Cross, _: (), context: &mut Context) -> Played<Cross> {
    Step::stay(Listed(cross.loaded.clone().unwrap_or_else(|| BuiltIn::default_for(context.lang).list())))
}

/// Every entry of the list from which `cross new` takes its words.
struct Listed(Arc<ClueList>);

impl Outcome for Listed {
    fn json(&self, _: Locale) -> Value {
        let entry = |(word, clue)| json!({ "word": tidy(word), "answer": answer(word, self.0.casing()).unwrap_or_default(), "clue": tidy(clue) });
        json!({ "count": self.0.len(), "entries": self.0.lines().map(entry).collect::<Vec<_>>() })
    }

    fn text(&self, page: &mut Page) {
        let entries =
            self.0.lines().map(|(word, clue)| [spelling(word, self.0.casing()), tidy(clue).into_owned()]);
        for (word, clue) in aligned(entries) {
            page.hanging(word, Message::verbatim(clue));
        }
        page.say(msg!("cross-list-count", count = self.0.len()));
    }
}

/// Each clue after its word, which is padded to the width of the longest.
fn aligned(entries: impl Iterator<Item = [String; 2]>) -> impl Iterator<Item = (Text, String)> {
    let entries: Vec<(Text, String)> =
        entries.map(|[word, clue]| (Text::of(Style::Key, format_args!("  {word}  ")), clue)).collect();
    let width = entries.iter().map(|(word, _)| word.width()).max().unwrap_or(0);
    entries.into_iter().map(move |(word, clue)| (word.padded(width), clue))
}
