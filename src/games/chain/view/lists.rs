//! The menu of themes, and lists of words.

use std::sync::Arc;

use serde_json::{Value, json};

use super::sheet;
use crate::games::chain::lexicon::Lexicon;
use crate::games::chain::themes;
use crate::output::wording::{all_of, count, grouped};
use crate::output::{Column, Locale, Outcome, Page, Style, Table, Text};

pub struct Menu;

impl Outcome for Menu {
    fn json(&self, _: Locale) -> Value {
        json!({ "themes": themes::ALL.iter().map(|theme| json!({ "name": theme.name, "count": theme.len() })).collect::<Value>() })
    }

    fn text(&self, page: &mut Page) {
        let mut table = Table::new([Column::left("Theme"), Column::right("Words"), Column::wrapped("")]);
        for theme in themes::ALL {
            table.row([
                Text::of(Style::Command, theme.name),
                grouped(theme.len()).into(),
                theme.about.into(),
            ]);
        }
        page.table(table);
        page.quiet("Choose one, as in `chain new en-animals`, or `load` a list of your own.");
    }

    fn original(&self, page: &mut Page) {
        sheet::MENU.into_iter().for_each(|line| page.line(line));
    }
}

pub struct Unused {
    pub lexicon: Arc<Lexicon>,
    pub words: Vec<usize>,
    pub letter: Option<char>,
}

impl Outcome for Unused {
    fn json(&self, _: Locale) -> Value {
        json!({ "words": self.lexicon.spell(&self.words) })
    }

    fn text(&self, page: &mut Page) {
        let with = self.letter.map(|letter| format!(" with {}", letter.to_uppercase())).unwrap_or_default();
        page.say_in(Style::Heading, format!("{}{with}", count(self.words.len(), "unused word")));
        if !self.words.is_empty() {
            page.say(Text::of(Style::Plain, all_of(self.lexicon.spell(&self.words), 200)));
        }
    }
}
