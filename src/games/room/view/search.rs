//! A search drawn on its map, and the three searches compared.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Window, arrow, frames};
use crate::command::Choice;
use crate::games::budget::{Interrupted, Unwatched, Watcher};
use crate::games::room::map::Direction;
use crate::games::room::rules::Play;
use crate::games::room::solver::{Algorithm, Search, search};
use crate::output::{Column, Extent, Frame, Locale, Outcome, Page, Screen, Style, Table, Text, msg};

const EXPANDED: (Style, char) = (Style::Second, '+');
const NOT_EXPANDED: (Style, char) = (Style::Quiet, '.');
/// The lines beside the map: the heading, the table, the prompts before and after, and one spare line.
const OTHER_LINES: usize = 8;

pub struct SearchReport {
    play: Play,
    chosen: Search,
    /// The other searches, which only the table needs. `None` if they have not run yet.
    others: Option<Vec<Search>>,
    watch: bool,
    extent: Extent,
}

impl SearchReport {
    /// Runs the chosen search. The other two run when the table is drawn. Drawing cannot be stopped
    /// with Ctrl-C, so on a map where they would take noticeable time they run now.
    pub fn new(
        play: Play,
        algorithm: Algorithm,
        watch: bool,
        extent: Extent,
        watcher: &dyn Watcher,
    ) -> Result<Self, Interrupted> {
        const MAX_CELLS_SEARCHED_LATER: usize = 1 << 20;
        let chosen = search(&play.map, play.player, algorithm, watcher)?;
        let mut report = Self { play, chosen, others: None, watch, extent };
        if report.play.map.area() > MAX_CELLS_SEARCHED_LATER {
            report.others = Some(report.run_others(watcher)?);
        }
        Ok(report)
    }

    fn run_others(&self, watcher: &dyn Watcher) -> Result<Vec<Search>, Interrupted> {
        let others = Algorithm::ALL.iter().filter(|&&algorithm| algorithm != self.chosen.algorithm);
        others.map(|&algorithm| search(&self.play.map, self.play.player, algorithm, watcher)).collect()
    }

    /// The map after `expanded` cells, with the path once the search is done.
    fn draw_map(&self, page: &mut Page, expanded: usize, extent: Extent) {
        let (search, window) = (&self.chosen, Window::new(&self.play, page, OTHER_LINES, extent));
        let path = search.path.iter().flatten().filter(|_| expanded == search.expanded);
        let steps =
            path.scan(self.play.player, |cell, &step| Some((std::mem::replace(cell, cell.next(step)), step)));
        let heading = msg!("room-search-heading", search = search.algorithm.name());
        let floor = |cell| if search.is_among_first(cell, expanded) { EXPANDED } else { NOT_EXPANDED };
        window.draw_with_arrows(page, &self.play, heading, steps, floor);
    }

    fn draw_table(&self, others: &[Search], page: &mut Page) {
        let mut searches: Vec<&Search> = others.iter().chain([&self.chosen]).collect();
        searches.sort_by_key(|search| search.algorithm as usize);
        let mut table = Table::new([
            Column::left(msg!("room-column-search")),
            Column::right(msg!("room-column-steps")),
            Column::right(msg!("room-column-expanded")),
            Column::left(msg!("room-column-path")),
        ]);
        for Search { algorithm, path, expanded, .. } in searches {
            let (steps, path) = match path {
                Some(path) => (
                    page.number(path.len()),
                    Direction::write_steps(&path[..path.len().min(page.screen.width)]).into(),
                ),
                None => ("-".into(), page.text(msg!("room-no-path"))),
            };
            let style = if *algorithm == self.chosen.algorithm { Style::Key } else { Style::Plain };
            table.row(
                [algorithm.name().into(), steps, page.number(expanded), path]
                    .map(|cell: Text| cell.in_style(style)),
            );
        }
        page.table(table);
    }
}

impl Outcome for SearchReport {
    fn json(&self, _: Locale) -> Value {
        let Search { algorithm, path, expanded, .. } = &self.chosen;
        json!({
            "search": algorithm.name(),
            "steps": path.as_ref().map(Vec::len),
            "path": path.as_deref().map(Direction::write_steps),
            "expanded": expanded,
        })
    }

    fn text(&self, page: &mut Page) {
        self.draw_map(page, self.chosen.expanded, self.extent);
        match &self.others {
            Some(others) => self.draw_table(others, page),
            None => self.draw_table(&self.run_others(&Unwatched).unwrap_or_default(), page),
        }
    }

    fn animation(&self, screen: Screen, locale: Locale) -> Vec<Frame> {
        const MAX_FRAMES: usize = 100;
        const FRAME_TIME: Duration = Duration::from_millis(50);
        let total = if self.watch { self.chosen.expanded } else { 0 };
        frames(total, MAX_FRAMES, FRAME_TIME, |expanded| {
            let mut page = Page::new(screen, locale);
            self.draw_map(&mut page, expanded, Extent::Fitted);
            page.quiet(msg!("room-expanded-so-far", count = expanded));
            page
        })
    }
}

pub struct Hint {
    /// A shortest way out, if there is one.
    pub path: Option<Vec<Direction>>,
}

impl Outcome for Hint {
    fn json(&self, _: Locale) -> Value {
        let first_step = self.path.iter().flatten().next().map(|step| step.letter());
        json!({ "step": first_step, "steps": self.path.as_ref().map(Vec::len) })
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
