//! The decision tree as a picture, from left to right, with a row for each character.

use unicode_width::UnicodeWidthStr;

use super::answer_word;
use super::tree::node_label;
use crate::games::who::solver::{Node, Tree};
use crate::games::who::table::Table;
use crate::output::markup::escape;
use crate::output::{Locale, msg};

const MAX_NAMES_IN_BOX: usize = 6;

const YES_COLOUR: &str = "#1a7f37";
const NO_COLOUR: &str = "#b42318";
const QUESTION_COLOUR: &str = "#e8f0fe";
const CHARACTER_COLOUR: &str = "#fff3c4";

// All sizes are in pixels.
const ROW_HEIGHT: usize = 34;
const BOX_HEIGHT: usize = 26;
const LETTER_WIDTH: usize = 8;
const PADDING: usize = 10;
/// The space between a question and its answers, for the words "yes" and "no".
const BRANCH_WIDTH: usize = 52;
const MARGIN: usize = 24;

/// A node's box. `x` is its left edge, and `y` is its vertical middle.
#[derive(Clone, Copy, Default)]
struct NodeBox {
    x: usize,
    y: usize,
    width: usize,
}

pub fn draw(table: &Table, tree: &Tree, locale: Locale) -> String {
    let [title, yes_word, no_word] = [msg!("who-solver-tree-title"), answer_word(true), answer_word(false)]
        .map(|message| escape(&locale.plain(&message)));
    let labels: Vec<String> =
        tree.nodes.iter().map(|node| locale.plain(&node_label(table, node, MAX_NAMES_IN_BOX))).collect();
    let boxes = lay_out(tree, &labels);
    let width = boxes.iter().map(|node_box| node_box.x + node_box.width).max().unwrap_or(0) + MARGIN;
    let height = boxes.iter().map(|node_box| node_box.y).max().unwrap_or(0) + BOX_HEIGHT / 2 + MARGIN;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"DejaVu Sans, Verdana, sans-serif\" font-size=\"13\" text-anchor=\"middle\">\n\
         <title>{title}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
    );
    for ((node, label), &node_box) in tree.nodes.iter().zip(&labels).zip(&boxes) {
        if let Node::Ask { yes, no, .. } = *node {
            svg += &branch(node_box, boxes[yes], &yes_word, YES_COLOUR);
            svg += &branch(node_box, boxes[no], &no_word, NO_COLOUR);
        }
        svg += &labelled_box(node, node_box, label);
    }
    svg + "</svg>\n"
}

/// The leaves take the rows from the top down, and each question is halfway between its two answers.
fn lay_out(tree: &Tree, labels: &[String]) -> Vec<NodeBox> {
    let mut boxes = vec![NodeBox::default(); tree.nodes.len()];
    let (mut pending, mut questions) = (vec![(0, MARGIN)], Vec::new());
    let mut y = MARGIN + BOX_HEIGHT / 2;
    while let Some((node, x)) = pending.pop() {
        let width = labels[node].width() * LETTER_WIDTH + 2 * PADDING;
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

fn labelled_box(node: &Node, NodeBox { x, y, width }: NodeBox, label: &str) -> String {
    let (fill, radius) = match node {
        Node::Ask { .. } => (QUESTION_COLOUR, 4),
        Node::Found(_) => (CHARACTER_COLOUR, BOX_HEIGHT / 2),
    };
    let (top, centre, baseline, label) = (y - BOX_HEIGHT / 2, x + width / 2, y + 5, escape(label));
    format!(
        "<rect x=\"{x}\" y=\"{top}\" width=\"{width}\" height=\"{BOX_HEIGHT}\" rx=\"{radius}\" fill=\"{fill}\" \
         stroke=\"#555\"/><text x=\"{centre}\" y=\"{baseline}\">{label}</text>\n"
    )
}

/// The line from a question to one of its answers, with the word for that answer.
fn branch(from: NodeBox, to: NodeBox, answer: &str, colour: &str) -> String {
    let start = from.x + from.width;
    format!(
        "<path d=\"M{start} {} h14 V{} H{}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"1.5\"/>\
         <text x=\"{}\" y=\"{}\" font-size=\"11\" fill=\"{colour}\">{answer}</text>\n",
        from.y,
        to.y,
        to.x,
        start + 32,
        to.y - 5
    )
}
