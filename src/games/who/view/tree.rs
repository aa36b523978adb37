//! The decision tree in the terminal: a line for each question.

use std::sync::Arc;

use serde_json::{Value, json};

use super::average;
use crate::games::who::solver::{Node, Tree};
use crate::games::who::table::Table;
use crate::output::wording::{all_of, count};
use crate::output::{Locale, Outcome, Page, Style, Text};

const MOST_LINES: usize = 63;
const DEEPEST: usize = 16;

pub struct Strategy {
    pub table: Arc<Table>,
    pub tree: Tree,
    pub people: usize,
    /// The SVG that was written in place of the drawing.
    pub file: Option<String>,
}

impl Strategy {
    fn branches(&self, node: usize) -> Vec<(Text, usize)> {
        match self.tree.nodes[node] {
            Node::Ask { yes, no, .. } => {
                vec![(Text::of(Style::Good, "yes"), yes), (Text::of(Style::Bad, "no"), no)]
            }
            Node::Found(_) => Vec::new(),
        }
    }

    fn is_question(&self, node: usize) -> bool {
        matches!(self.tree.nodes[node], Node::Ask { .. })
    }

    /// As many levels of questions as fit into `MOST_LINES`.
    fn levels_shown(&self) -> usize {
        let (mut level, mut lines) = (vec![0], 0);
        for depth in 0..DEEPEST {
            lines += level.len();
            if lines > MOST_LINES {
                return depth;
            }
            level = level
                .iter()
                .flat_map(|&node| self.branches(node))
                .map(|(_, child)| child)
                .filter(|&child| self.is_question(child))
                .collect();
        }
        DEEPEST
    }

    fn label(&self, node: usize) -> Text {
        match &self.tree.nodes[node] {
            Node::Ask { question, .. } => Text::of(Style::Plain, format!("{}?", self.table.spell(*question))),
            Node::Found(people) => Text::of(Style::Key, all_of(self.table.names_of(people), 3)),
        }
    }

    /// Answers that end the game stay on the question's line; the others hang beneath it.
    fn draw(&self, page: &mut Page, node: usize, lead: Text, indent: &str, levels: usize) {
        let (deeper, ends): (Vec<_>, Vec<_>) =
            self.branches(node).into_iter().partition(|(_, child)| self.is_question(*child));
        let mut line = lead.then(self.label(node));
        for (answer, child) in ends {
            line = line.then("  ").then(answer).then(" → ").then(self.label(child));
        }
        if levels <= 1 && !deeper.is_empty() {
            return page.line(line.and(Style::Quiet, "  …").shortened(page.screen.width));
        }
        page.line(line.shortened(page.screen.width));
        let last = deeper.len().saturating_sub(1);
        for (index, (answer, child)) in deeper.into_iter().enumerate() {
            let (twig, below) = if index == last { ("└ ", "  ") } else { ("├ ", "│ ") };
            let lead = Text::of(Style::Quiet, format!("{indent}{twig}")).then(answer).then(": ");
            self.draw(page, child, lead, &format!("{indent}{below}"), levels - 1);
        }
    }
}

impl Outcome for Strategy {
    fn json(&self, _: Locale) -> Value {
        json!({ "total": self.tree.total, "worst": self.tree.worst, "exact": self.tree.exact })
    }

    fn text(&self, page: &mut Page) {
        let Tree { total, worst, exact, .. } = self.tree;
        if let Some(file) = &self.file {
            page.say(format!("Wrote {file}."));
        } else {
            let levels = self.levels_shown();
            self.draw(page, 0, Text::new(), "", levels);
            if worst > levels {
                page.quiet(format!(
                    "Only the first {levels} levels are shown; `who tree tree.svg` draws them all."
                ));
            }
        }
        let verdict = if exact {
            Text::of(Style::Good, "Proven best:")
        } else {
            Text::of(Style::Warning, "Inexact, the best found:")
        };
        let (questions, people) = (count(total, "question"), count(self.people, "character"));
        page.say(verdict.then(format!(
            " {questions} for {people}, {} each, {worst} at worst.",
            average(total, self.people)
        )));
    }
}
