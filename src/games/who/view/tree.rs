//! The decision tree in the terminal, with a line for each question.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{answer_word, average};
use crate::games::who::solver::{Node, Tree};
use crate::games::who::table::Table;
use crate::output::{Locale, Message, Outcome, Page, Style, Text, all_of, msg};

/// The terminal shows only the first levels of a larger tree.
const MAX_QUESTIONS: usize = 63;
const MAX_LEVELS: usize = 16;
const MAX_NAMES_IN_LEAF: usize = 3;

pub struct TreeReport {
    pub table: Arc<Table>,
    pub tree: Tree,
    pub character_count: usize,
    /// The SVG file that was written. The terminal then does not show the tree.
    pub file: Option<String>,
}

impl TreeReport {
    /// Each answer to the node's question, with the node that it leads to.
    fn branches(&self, node: usize) -> Vec<(bool, usize)> {
        match self.tree.nodes[node] {
            Node::Ask { yes, no, .. } => vec![(true, yes), (false, no)],
            Node::Found(_) => Vec::new(),
        }
    }

    fn is_question(&self, node: usize) -> bool {
        matches!(self.tree.nodes[node], Node::Ask { .. })
    }

    /// How many whole levels have at most `MAX_QUESTIONS` together.
    fn levels_shown(&self) -> usize {
        let (mut level, mut questions) = (vec![0], 0);
        for depth in 0..MAX_LEVELS {
            questions += level.len();
            if questions > MAX_QUESTIONS {
                return depth;
            }
            let children = level.iter().flat_map(|&node| self.branches(node)).map(|(_, child)| child);
            level = children.filter(|&child| self.is_question(child)).collect();
        }
        MAX_LEVELS
    }

    fn label(&self, page: &Page, node: usize) -> Text {
        let style = if self.is_question(node) { Style::Plain } else { Style::Key };
        page.text(node_label(&self.table, &self.tree.nodes[node], MAX_NAMES_IN_LEAF)).in_style(style)
    }

    /// Draws `levels` levels from `node`. `start` begins its line, and `indent` begins the lines below it.
    /// An answer that leads to a character stays on the question's line if it fits there.
    fn draw(&self, page: &mut Page, node: usize, start: Text, indent: &str, levels: usize) {
        let (mut line, mut below) = (start.then(self.label(page, node)), Vec::new());
        for (answer, child) in self.branches(node) {
            let longer = line
                .clone()
                .then("  ")
                .then(page.text(answer_word(answer)))
                .then(" → ")
                .then(self.label(page, child));
            if self.is_question(child) || longer.width() > page.screen.width {
                below.push((answer, child));
            } else {
                line = longer;
            }
        }
        if levels <= 1 && below.iter().any(|&(_, child)| self.is_question(child)) {
            return page.line(line.and(Style::Quiet, "  …").shortened(page.screen.width));
        }
        page.line(line.shortened(page.screen.width));
        for (index, &(answer, child)) in below.iter().enumerate() {
            let (corner, stem) = if index + 1 == below.len() { ("└ ", "  ") } else { ("├ ", "│ ") };
            let start = Text::of(Style::Quiet, format!("{indent}{corner}"))
                .then(page.text(answer_word(answer)))
                .then(": ");
            self.draw(page, child, start, &format!("{indent}{stem}"), levels.saturating_sub(1));
        }
    }
}

/// The node's question, or up to `max_names` of its characters.
pub(super) fn node_label(table: &Table, node: &Node, max_names: usize) -> Message {
    match node {
        Node::Ask { question, .. } => msg!("who-solver-tree-question", question = table.spell(*question)),
        Node::Found(characters) => all_of(table.names_of(characters), max_names),
    }
}

impl Outcome for TreeReport {
    fn json(&self, _: Locale) -> Value {
        json!({ "total": self.tree.total, "worst": self.tree.worst, "exact": self.tree.exact })
    }

    fn text(&self, page: &mut Page) {
        let Tree { total, worst, exact, .. } = self.tree;
        if let Some(file) = &self.file {
            page.say(msg!("common-wrote-file", file = file));
        } else {
            let levels = self.levels_shown();
            self.draw(page, 0, Text::new(), "", levels);
            if worst > levels {
                page.quiet(msg!("who-solver-levels-shown", count = levels));
            }
        }
        let (characters, average) = (self.character_count, average(total, self.character_count));
        page.say(Message::sentences([
            if exact { msg!("who-solver-tree-proven") } else { msg!("who-solver-tree-inexact") },
            msg!(
                "who-solver-tree-cost",
                total = total,
                characters = characters,
                average = average,
                worst = worst
            ),
        ]));
    }
}
