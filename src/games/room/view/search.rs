//! A search drawn on its map, and the three searches compared.

use std::time::Duration;

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::Window;
use crate::command::Choice;
use crate::games::room::map::{Cell, Direction};
use crate::games::room::rules::Play;
use crate::games::room::solver::{Algorithm, NEVER, Search};
use crate::output::wording::grouped;
use crate::output::{Column, Extent, Frame, Locale, Outcome, Page, Screen, Style, Table, Text, msg};

const EXPANDED: (Style, char) = (Style::Second, '+');
const UNSEEN: (Style, char) = (Style::Quiet, '.');
/// The heading, the table, the prompts before and after, and one to spare.
const OTHER_LINES: usize = 8;

pub struct Searched {
    pub play: Play,
    pub searches: Vec<Search>,
    pub chosen: usize,
    pub watch: bool,
    pub extent: Extent,
}

impl Searched {
    /// The map after `expanded` cells, with the path once the search is done.
    fn picture(&self, page: &mut Page, expanded: usize, extent: Extent) {
        let (search, window) =
            (&self.searches[self.chosen], Window::new(&self.play, page, OTHER_LINES, extent));
        let mut arrows = FxHashMap::default();
        let mut at = self.play.player;
        for &step in search.path.iter().flatten().filter(|_| expanded == search.expanded) {
            if window.contains(at) {
                arrows.insert((at.row, at.col), (Style::Key, arrow(step)));
            }
            at = self.play.map.neighbour(at, step).unwrap_or(at);
        }
        let legend = Text::from("  ")
            .and(EXPANDED.0, EXPANDED.1)
            .then(" expanded  ")
            .and(Style::Key, '→')
            .then(" path");
        page.line(
            Text::of(Style::Heading, title(search.algorithm))
                .then(legend)
                .then(window.caption(&self.play))
                .shortened(page.screen.width),
        );
        window.draw(page, &self.play, |cell: Cell| {
            let is_expanded = search.order[cell] != NEVER && (search.order[cell] as usize) < expanded;
            arrows.get(&(cell.row, cell.col)).copied().unwrap_or(if is_expanded { EXPANDED } else { UNSEEN })
        });
    }
}

impl Outcome for Searched {
    fn json(&self, _: Locale) -> Value {
        let Search { algorithm, path, expanded, .. } = &self.searches[self.chosen];
        json!({ "search": algorithm.name(), "steps": path.as_ref().map(Vec::len), "path": path.as_deref().map(letters), "expanded": expanded })
    }

    fn text(&self, page: &mut Page) {
        self.picture(page, self.searches[self.chosen].expanded, self.extent);
        let mut table = Table::new([
            Column::left("Search"),
            Column::right("Steps"),
            Column::right("Expanded"),
            Column::left("Path"),
        ]);
        for (index, search) in self.searches.iter().enumerate() {
            let style = if index == self.chosen { Style::Key } else { Style::Plain };
            let steps = search.path.as_ref().map_or("-".to_owned(), |path| grouped(path.len()));
            let path = search
                .path
                .as_ref()
                .map_or("no way out".to_owned(), |path| letters(&path[..path.len().min(page.screen.width)]));
            table.row(
                [search.algorithm.name().to_owned(), steps, grouped(search.expanded), path]
                    .map(|cell| Text::of(style, cell)),
            );
        }
        page.table(table);
    }

    fn animation(&self, screen: Screen, locale: Locale) -> Vec<Frame> {
        const MOST_FRAMES: usize = 100;
        let total = if self.watch { self.searches[self.chosen].expanded } else { 0 };
        let frame = |expanded| {
            let mut page = Page::new(screen, locale);
            self.picture(&mut page, expanded, Extent::Fitted);
            page.quiet(format!("{} expanded", grouped(expanded)));
            Frame { text: page.body, wait: Duration::from_millis(50) }
        };
        (0..total).step_by(total.div_ceil(MOST_FRAMES).max(1)).map(frame).collect()
    }
}

pub struct Hint {
    /// A shortest one.
    pub path: Option<Vec<Direction>>,
}

impl Outcome for Hint {
    fn json(&self, _: Locale) -> Value {
        json!({ "step": self.path.iter().flatten().next().map(|step| step.letter()), "steps": self.path.as_ref().map(Vec::len) })
    }

    fn text(&self, page: &mut Page) {
        page.say(match self.path.as_deref() {
            Some(path @ [step, ..]) => {
                msg!("room-hint", step = step.letter(), arrow = arrow(*step), count = path.len())
            }
            _ => msg!("room-no-way-out"),
        });
    }
}

fn title(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::BreadthFirst => "Breadth-first search",
        Algorithm::AStar => "A* search",
        Algorithm::DepthFirst => "Depth-first search",
    }
}

fn arrow(step: Direction) -> char {
    match step {
        Direction::North => '↑',
        Direction::South => '↓',
        Direction::East => '→',
        Direction::West => '←',
    }
}

fn letters(path: &[Direction]) -> String {
    path.iter().map(|step| step.letter()).collect()
}
