//! What the commands of Room Escape show. All draw the map, or the part of it that fits on the screen.

pub(super) mod bot_walk;
pub(super) mod picture;
pub(super) mod search;
pub(super) mod walk;

use std::ops::Range;
use std::time::Duration;

use rustc_hash::FxHashMap;

use crate::games::range_around;
use crate::games::room::map::{Cell, Direction, PLAYER, Tile};
use crate::games::room::rules::{Mode, Play};
use crate::output::{Extent, Frame, Message, Page, Style, Text, msg};

/// The wording of the original exercise.
pub mod original {
    pub const WELCOME: &str = "=== Benvenuto in Room Escape ===";
    pub const PROMPT: &str = "Mossa (n/s/e/o): ";
    pub const ESCAPED: &str = "Hai raggiunto l’uscita!";
    pub const OFF_GRID: &str = "GAMEOVER: Sei uscito dalla griglia!";

    pub fn level_heading(level: usize, height: usize, width: usize) -> String {
        format!("Livello {level}) Griglia {height}x{width}")
    }
}

/// The part of a map that is drawn.
struct Window {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Window {
    fn whole(play: &Play) -> Self {
        Self { rows: 0..play.map.height, cols: 0..play.map.width }
    }

    /// A fitted window is the part around the player that fits on the screen with `other_lines`.
    fn new(play: &Play, page: &Page, other_lines: usize, extent: Extent) -> Self {
        const MIN_ROWS: usize = 5;
        if extent == Extent::Whole {
            return Self::whole(play);
        }
        let max_rows = page.screen.height.saturating_sub(other_lines).max(MIN_ROWS);
        // A space follows each cell.
        Self::around_player(play, max_rows, page.screen.width / 2)
    }

    fn around_player(play: &Play, max_rows: usize, max_cols: usize) -> Self {
        Self {
            rows: range_around(play.player.row, max_rows, play.map.height),
            cols: range_around(play.player.col, max_cols, play.map.width),
        }
    }

    fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    /// Which part of the map is drawn, unless it is the whole map.
    fn caption(&self, play: &Play) -> Option<Message> {
        let Self { rows, cols } = self;
        let (top, bottom, left, right) = (rows.start, rows.end - 1, cols.start, cols.end - 1);
        (rows.len() * cols.len() < play.map.area())
            .then(|| msg!("room-part", top = top, bottom = bottom, left = left, right = right))
    }

    fn with_caption(&self, heading: Text, play: &Play, page: &Page) -> Text {
        let caption = self.caption(play).map(|caption| page.text(caption).in_style(Style::Quiet));
        Text::join([heading].into_iter().chain(caption), " ")
    }

    /// Draws a heading and the map. An arrow shows the last of `steps` that was taken from a cell.
    fn draw_with_arrows(
        &self,
        page: &mut Page,
        play: &Play,
        heading: Message,
        steps: impl Iterator<Item = (Cell, Direction)>,
        floor: impl Fn(Cell) -> (Style, char),
    ) {
        let steps: FxHashMap<Cell, Direction> = steps.filter(|&(cell, _)| self.contains(cell)).collect();
        page.line(self.with_caption(page.text(heading), play, page).shortened(page.screen.width));
        self.draw(page, play, |cell| {
            steps.get(&cell).map_or_else(|| floor(cell), |&step| (Style::Key, arrow(step)))
        });
    }

    /// `floor` says how a floor cell looks.
    fn draw(&self, page: &mut Page, play: &Play, floor: impl Fn(Cell) -> (Style, char)) {
        for row in self.rows.clone() {
            for cell in self.cols.clone().map(|col| Cell { row, col }) {
                let tile = play.map[cell];
                let (style, symbol) = match tile {
                    _ if cell == play.player => (Style::First, PLAYER),
                    Tile::Floor => floor(cell),
                    Tile::Wall => (Style::Wall, tile.symbol()),
                    Tile::Hole => (Style::Bad, tile.symbol()),
                    Tile::Exit => (Style::Good, tile.symbol()),
                };
                page.body.push(style, symbol);
                if cell.col + 1 < self.cols.end {
                    // In colour, neighbouring walls join into one block.
                    let joins = tile == Tile::Wall && play.map[Cell { row, col: cell.col + 1 }] == Tile::Wall;
                    page.body.push(if style == Style::Wall && !joins { Style::Plain } else { style }, ' ');
                }
            }
            page.blank();
        }
    }
}

fn heading(play: &Play) -> Message {
    let (height, width) = (play.map.height, play.map.width);
    match play.mode {
        Mode::Levels { level, last } => {
            msg!("room-level-heading", level = level, last = last, height = height, width = width)
        }
        Mode::Single => msg!("room-heading", height = height, width = width),
    }
}

fn plain_floor(_: Cell) -> (Style, char) {
    (Style::Plain, Tile::Floor.symbol())
}

fn arrow(step: Direction) -> char {
    match step {
        Direction::North => '↑',
        Direction::South => '↓',
        Direction::East => '→',
        Direction::West => '←',
    }
}

/// At most `max_frames` frames, evenly spread over `total` steps. `draw` draws the state after so many steps.
fn frames(total: usize, max_frames: usize, wait: Duration, draw: impl Fn(usize) -> Page) -> Vec<Frame> {
    let counts = (0..total).step_by(total.div_ceil(max_frames).max(1));
    counts.map(|count| Frame { text: draw(count).body, wait }).collect()
}
