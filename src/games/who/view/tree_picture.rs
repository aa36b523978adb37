//! The decision tree as an SVG picture.

use super::answer_word;
use super::tree::node_label;
use crate::games::who::solver::{Node, Tree};
use crate::games::who::table::Table;
use crate::output::drawing::{Anchor, Drawing, Font, Ink, Path, Pen, Picture, Point};
use crate::output::{Locale, msg};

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
