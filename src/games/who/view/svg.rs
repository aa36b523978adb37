//! The decision tree as a picture, growing from left to right with a row for each outcome.

use unicode_width::UnicodeWidthStr;

use crate::games::who::solver::{Node, Tree};
use crate::games::who::table::Table;
use crate::output::markup::escape;
use crate::output::wording::all_of;

const ROW: usize = 34;
const BOX: usize = 26;
const LETTER: usize = 8;
const PADDING: usize = 10;
/// Between a question and its answers: room for the words "yes" and "no".
const BRANCH: usize = 52;
const MARGIN: usize = 24;

/// A node's box: its left edge and vertical middle.
#[derive(Clone, Copy, Default)]
struct Spot {
    x: usize,
    y: usize,
    width: usize,
}

pub fn draw(table: &Table, tree: &Tree) -> String {
    let labels: Vec<String> = tree.nodes.iter().map(|node| label(table, node)).collect();
    let spots = lay_out(tree, &labels);
    let width = spots.iter().map(|spot| spot.x + spot.width).max().unwrap_or(0) + MARGIN;
    let height = spots.iter().map(|spot| spot.y).max().unwrap_or(0) + BOX / 2 + MARGIN;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"DejaVu Sans, Verdana, sans-serif\" font-size=\"13\" text-anchor=\"middle\">\n\
         <title>Guess Who: a decision tree</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
    );
    for ((node, label), &spot) in tree.nodes.iter().zip(&labels).zip(&spots) {
        if let Node::Ask { yes, no, .. } = *node {
            svg += &branch(spot, spots[yes], "yes", "#1a7f37");
            svg += &branch(spot, spots[no], "no", "#b42318");
        }
        let (fill, radius) =
            if matches!(node, Node::Found(_)) { ("#fff3c4", BOX / 2) } else { ("#e8f0fe", 4) };
        let Spot { x, y, width } = spot;
        svg += &format!(
            "<rect x=\"{x}\" y=\"{}\" width=\"{width}\" height=\"{BOX}\" rx=\"{radius}\" fill=\"{fill}\" stroke=\"#555\"/>\
             <text x=\"{}\" y=\"{}\">{}</text>\n",
            y - BOX / 2,
            x + width / 2,
            y + 5,
            escape(label)
        );
    }
    svg + "</svg>\n"
}

fn label(table: &Table, node: &Node) -> String {
    match node {
        Node::Ask { question, .. } => format!("{}?", table.spell(*question)),
        Node::Found(people) => all_of(table.names_of(people), 6),
    }
}

/// Outcomes take rows from the top down, and each question sits midway between its answers.
fn lay_out(tree: &Tree, labels: &[String]) -> Vec<Spot> {
    let mut spots = vec![Spot::default(); tree.nodes.len()];
    let (mut pending, mut questions) = (vec![(0, MARGIN)], Vec::new());
    let mut y = MARGIN + BOX / 2;
    while let Some((node, x)) = pending.pop() {
        let width = labels[node].width() * LETTER + 2 * PADDING;
        spots[node] = Spot { x, y, width };
        match tree.nodes[node] {
            Node::Found(_) => y += ROW,
            Node::Ask { yes, no, .. } => {
                questions.push((node, yes, no));
                pending.extend([no, yes].map(|child| (child, x + width + BRANCH)));
            }
        }
    }
    for (node, yes, no) in questions.into_iter().rev() {
        spots[node].y = spots[yes].y.midpoint(spots[no].y);
    }
    spots
}

fn branch(from: Spot, to: Spot, answer: &str, colour: &str) -> String {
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
