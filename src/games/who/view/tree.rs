//! The decision tree: in the terminal with a line for each question, and as a picture.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{answer_word, average};
use crate::games::who::solver::{Node, Tree};
use crate::games::who::table::Table;
use crate::output::drawing::{Anchor, Drawing, Font, Ink, Path, Pen, Picture, Point};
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
fn node_label(table: &Table, node: &Node, max_names: usize) -> Message {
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

const MAX_NAMES_IN_BOX: usize = 6;

const LABEL: Font = Font::regular(13.0);
const YES: Ink = Ink::rgb(0x1a7f37);
const NO: Ink = Ink::rgb(0xb42318);
const QUESTION: Ink = Ink::rgb(0xe8f0fe);
const CHARACTER: Ink = Ink::rgb(0xfff3c4);

const ROW_HEIGHT: f64 = 34.0;
const BOX_HEIGHT: f64 = 26.0;
const PADDING: f64 = 10.0;
/// The space between a question and its answers, for the words "yes" and "no".
const BRANCH_WIDTH: f64 = 52.0;
const MARGIN: f64 = 24.0;

/// A node's box. `x` is its left edge, and `y` is its vertical middle.
#[derive(Clone, Copy, Default)]
struct NodeBox {
    x: f64,
    y: f64,
    width: f64,
}

/// The tree as a picture, from left to right, with a row for each character.
pub fn svg(table: &Table, tree: &Tree, locale: Locale) -> String {
    let labels: Vec<String> =
        tree.nodes.iter().map(|node| locale.plain(&node_label(table, node, MAX_NAMES_IN_BOX))).collect();
    let (boxes, mut drawing) = (lay_out(tree, &labels), Drawing::default());
    for ((node, label), &NodeBox { x, y, width }) in tree.nodes.iter().zip(&labels).zip(&boxes) {
        let (fill, radius) = match *node {
            Node::Found(_) => (CHARACTER, BOX_HEIGHT / 2.0),
            Node::Ask { yes, no, .. } => {
                for (answer, to, ink) in [(true, boxes[yes], YES), (false, boxes[no], NO)] {
                    let word = locale.plain(&answer_word(answer));
                    draw_branch(&mut drawing, Point::new(x + width, y), Point::new(to.x, to.y), &word, ink);
                }
                (QUESTION, 4.0)
            }
        };
        let outline = Path::rounded(Point::new(x, y - BOX_HEIGHT / 2.0), width, BOX_HEIGHT, radius);
        drawing.fill_and_stroke(outline, fill, Pen::new(Ink::QUIET, 1.0));
        drawing.write(label, LABEL, Anchor::Middle, Point::new(x + width / 2.0, y + 5.0));
        drawing.width = drawing.width.max(x + width + MARGIN);
        drawing.height = drawing.height.max(y + BOX_HEIGHT / 2.0 + MARGIN);
    }
    Picture { title: locale.plain(&msg!("who-solver-tree-title")), locale, pages: vec![drawing] }.svg()
}

/// The line from a question to one of its answers, with the word for that answer.
fn draw_branch(drawing: &mut Drawing, from: Point, to: Point, answer: &str, ink: Ink) {
    let bend = Point::new(from.x + 14.0, to.y);
    drawing.stroke(Path::through([from, Point::new(bend.x, from.y), bend, to]), Pen::new(ink, 1.5));
    drawing.write(answer, Font::regular(11.0).with_ink(ink), Anchor::Middle, bend.moved(18.0, -5.0));
}

/// The leaves take the rows from the top down, and each question is halfway between its two answers.
fn lay_out(tree: &Tree, labels: &[String]) -> Vec<NodeBox> {
    let mut boxes = vec![NodeBox::default(); tree.nodes.len()];
    let (mut pending, mut questions) = (vec![(0, MARGIN)], Vec::new());
    let mut y = MARGIN + BOX_HEIGHT / 2.0;
    while let Some((node, x)) = pending.pop() {
        let width = LABEL.width(&labels[node]) + 2.0 * PADDING;
        boxes[node] = NodeBox { x, y, width };
        match tree.nodes[node] {
            Node::Found(_) => y += ROW_HEIGHT,
            Node::Ask { yes, no, .. } => {
                questions.push((node, yes, no));
                pending.extend([no, yes].map(|child| (child, x + width + BRANCH_WIDTH)));
            }
        }
    }
    for (node, yes, no) in questions.into_iter().rev() {
        boxes[node].y = boxes[yes].y.midpoint(boxes[no].y);
    }
    boxes
}
