//! The picture of a room: the map, the cells of a search, and the player's path.

use super::{Window, heading};
use crate::command::Choice;
use crate::games::room::map::{Cell, Tile};
use crate::games::room::rules::Play;
use crate::games::room::solver::Search;
use crate::games::{Figure, Medium, State, legend};
use crate::output::drawing::{Drawing, Group, Ink, Path, Pen, Point};
use crate::output::{Locale, Message, msg};

/// The side of a cell. The whole drawing is scaled afterwards.
const SIDE: f64 = 20.0;
/// Of a larger map, the part around the player is drawn.
const MAX_ROWS: usize = 101;
const MAX_COLUMNS: usize = 151;

const WALL: Ink = Ink::themed(0x39445a, 0x7784a0);
const HOLE: Ink = Ink::rgb(0x11131a);
const WHITE: Ink = Ink::rgb(0xffffff);
/// The colours of the first and of the last cell that a search has expanded.
const EARLY: Ink = Ink::themed(0xfff0b3, 0x36466b);
const LATE: Ink = Ink::themed(0xffb98a, 0x684a99);

/// A search comes with the cell at which it started.
pub fn draw(play: &Play, search: Option<&(Search, Cell)>, medium: Medium, locale: Locale) -> Figure {
    const MAX_SCALE: f64 = 5.0;
    let path = &play.path();
    let window = Window::around_player(play, MAX_ROWS, MAX_COLUMNS);
    let map = MapDrawer { play, window: &window }.draw(path, search, locale);

    let steps = path.len().saturating_sub(1);
    let mut keys =
        Vec::from_iter((steps > 0).then(|| (Ink::FIRST, msg!("picture-room-walked", count = steps))));
    if let Some((Search { algorithm, path, expanded, .. }, _)) = search {
        keys.push((LATE, msg!("picture-room-expanded", search = algorithm.name(), count = expanded)));
        let found = |path: &Vec<_>| msg!("picture-room-found", count = path.len());
        keys.push((Ink::SECOND, path.as_ref().map_or(msg!("room-no-way-out"), found)));
    }
    let legend = legend(keys, locale);

    let (width, height) = medium.drawing_size();
    let scale = MAX_SCALE.min(width / map.width).min((height - legend.height) / map.height);
    let mut drawing = Drawing::new(legend.width.max(scale * map.width), 0.0);
    for part in [map.scaled(scale), legend] {
        let corner = Point::new((drawing.width - part.width) / 2.0, drawing.height);
        drawing.place(part, corner);
    }
    Figure::new(drawing, Message::sentences([heading(play)].into_iter().chain(window.caption(play))))
}

struct MapDrawer<'a> {
    play: &'a Play,
    window: &'a Window,
}

impl MapDrawer<'_> {
    fn draw(&self, path: &[Cell], search: Option<&(Search, Cell)>, locale: Locale) -> Drawing {
        let Self { play, window } = *self;
        let mut map = Drawing::new(SIDE * window.cols.len() as f64, SIDE * window.rows.len() as f64);
        let outline = Path::rectangle(Point::default(), map.width, map.height);
        map.fill(outline.clone(), Ink::SURFACE);
        search.iter().for_each(|(search, _)| self.add_expanded_cells(&mut map, search));
        self.add_grid_lines(&mut map);
        // The outline hides the thin seams that a screen shows between neighbouring rectangles.
        map.fill_and_stroke(self.area(|cell| play.map[cell] == Tile::Wall), WALL, Pen::new(WALL, 0.8));
        map.stroke(outline, Pen::new(Ink::BORDER, 0.6));
        if let Some((Search { path: Some(steps), .. }, start)) = search {
            let cells = steps.iter().scan(*start, |cell, &step| {
                *cell = cell.next(step);
                Some(*cell)
            });
            let line = self.line(&Vec::from_iter([*start].into_iter().chain(cells)));
            map.group(Group::Step(100), |map| map.stroke(line, Pen::new(Ink::SECOND, 0.3 * SIDE)));
        }
        map.stroke(self.line(path), Pen::new(Ink::FIRST, 0.17 * SIDE));
        for &start in path.first().iter().filter(|start| window.contains(***start)) {
            map.fill(Path::circle(self.centre(*start), 0.2 * SIDE), Ink::FIRST);
        }
        for cell in self.cells() {
            match play.map[cell] {
                Tile::Hole => add_hole(&mut map, self.centre(cell)),
                Tile::Exit => add_exit(&mut map, self.centre(cell)),
                Tile::Floor | Tile::Wall => {}
            }
        }
        let place = msg!("picture-room-player", row = play.player.row, column = play.player.col);
        map.group(Group::Named(locale.plain(&place)), |map| self.add_player(map));
        map
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.window.rows.clone().flat_map(|row| self.window.cols.clone().map(move |col| Cell { row, col }))
    }

    fn centre(&self, cell: Cell) -> Point {
        let (col, row) = (cell.col - self.window.cols.start, cell.row - self.window.rows.start);
        Point::new(SIDE * (col as f64 + 0.5), SIDE * (row as f64 + 0.5))
    }

    /// The cells that pass the test. Neighbours in a row become one rectangle.
    fn area(&self, is_inside: impl Fn(Cell) -> bool) -> Path {
        self.rectangles(&Vec::from_iter(self.cells().filter(|&cell| is_inside(cell))))
    }

    fn rectangles(&self, cells: &[Cell]) -> Path {
        let rectangle = |run: &[Cell]| {
            Path::rectangle(
                self.centre(run[0]).moved(-SIDE / 2.0, -SIDE / 2.0),
                SIDE * run.len() as f64,
                SIDE,
            )
        };
        cells
            .chunk_by(|left, right| left.row == right.row && left.col + 1 == right.col)
            .map(rectangle)
            .collect()
    }

    /// The line through these cells, as far as it is inside the window.
    fn line(&self, cells: &[Cell]) -> Path {
        let parts = cells.split(|&cell| !self.window.contains(cell));
        parts.map(|part| Path::through(part.iter().map(|&cell| self.centre(cell)))).collect()
    }

    /// The colour of a cell shows when it was expanded.
    fn add_expanded_cells(&self, map: &mut Drawing, search: &Search) {
        const SHADES: usize = 50;
        let counts: Vec<usize> =
            (1..=SHADES).map(|shade| (search.expanded * shade).div_ceil(SHADES)).collect();
        let mut by_shade = vec![Vec::new(); SHADES];
        for cell in self.cells() {
            let shade = counts.partition_point(|&count| !search.is_among_first(cell, count));
            by_shade.get_mut(shade).into_iter().for_each(|cells| cells.push(cell));
        }
        for (shade, cells) in by_shade.iter().enumerate().filter(|(_, cells)| !cells.is_empty()) {
            let ink = EARLY.mixed(LATE, shade as f64 / SHADES as f64);
            map.group(Group::Step(100 * shade / SHADES), |map| {
                map.fill_and_stroke(self.rectangles(cells), ink, Pen::new(ink, 0.4));
            });
        }
    }

    fn add_grid_lines(&self, map: &mut Drawing) {
        let at = |index: usize| SIDE * index as f64;
        let across = (1..self.window.rows.len()).map(|row| [0.0, map.width].map(|x| Point::new(x, at(row))));
        let down = (1..self.window.cols.len()).map(|col| [0.0, map.height].map(|y| Point::new(at(col), y)));
        map.stroke(across.chain(down).map(Path::through).collect(), Pen::new(Ink::BORDER, 0.3));
    }

    /// A round face. In a large map it is larger than its cell, so that it can be found.
    fn add_player(&self, map: &mut Drawing) {
        let (body, mouth) = match self.play.state {
            State::Playing => (Ink::rgb(0x1f7fe0), "M7 12 C8.5 14.2 11.5 14.2 13 12"),
            State::Won => (Ink::rgb(0x1f7fe0), "M6.5 11.5 C7.5 15.8 12.5 15.8 13.5 11.5 Z"),
            State::Lost => (Ink::rgb(0xd6342a), "M7 14 C8.5 11.8 11.5 11.8 13 14"),
        };
        let mut face = Drawing::default();
        face.fill_and_stroke(Path::circle(Point::new(10.0, 10.0), 7.8), body, Pen::new(WHITE, 0.9));
        for eye in [7.3, 12.7].map(|x| Point::new(x, 8.0)) {
            face.fill(Path::circle(eye, 1.9), WHITE);
            face.fill(Path::circle(eye.moved(0.3, 0.2), 1.0), HOLE);
        }
        face.stroke(Path::parse(mouth), Pen::new(WHITE, 1.0));
        let scale = (map.height.max(map.width / 1.5) / (35.0 * SIDE)).max(1.0);
        map.place(
            face.scaled(scale),
            self.centre(self.play.player).moved(-scale * SIDE / 2.0, -scale * SIDE / 2.0),
        );
    }
}

fn add_hole(map: &mut Drawing, centre: Point) {
    map.fill_and_stroke(Path::circle(centre, 0.36 * SIDE), HOLE, Pen::new(Ink::BAD, 0.07 * SIDE));
}

/// A white door on green.
fn add_exit(map: &mut Drawing, centre: Point) {
    let (mut exit, green) = (Drawing::default(), Ink::rgb(0x1d9a55));
    exit.fill(Path::rounded(Point::new(1.0, 1.0), 18.0, 18.0, 3.0), green);
    exit.fill(Path::parse("M6 16.5 L6 8 C6 2.5 14 2.5 14 8 L14 16.5 Z"), WHITE);
    exit.fill(Path::circle(Point::new(12.0, 11.0), 0.8), green);
    map.place(exit, centre.moved(-SIDE / 2.0, -SIDE / 2.0));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::budget::Unwatched;
    use crate::games::room::map::Direction;
    use crate::games::room::solver::{Algorithm, search};

    const CORNER: Cell = Cell { row: 0, col: 0 };

    #[test]
    fn the_legend_counts_the_steps_and_the_cells_of_the_search() {
        let (play, locale) =
            (Play::level(1, 1, Cell { row: 0, col: 1 }).step(Direction::West).0, Locale::default());
        let found = search(&play.map, CORNER, Algorithm::BreadthFirst, &Unwatched).unwrap();
        let figure = draw(&play, Some(&(found, CORNER)), Medium::Slide, locale);
        assert_eq!(
            figure.drawing.texts(),
            ["Your steps: 1", "Cells that bfs expanded: 8", "Steps of its path: 4"]
        );
        let svg = figure.into_picture(&Message::default(), Medium::DEFAULT_PANEL, locale).inline_svg();
        assert_eq!(svg.matches("data-step").count(), 8 + 1);
    }

    #[test]
    fn a_large_map_shows_the_part_around_the_player() {
        let play = Play::level(1998, 1998, Cell { row: 1000, col: 1999 });
        let figure = draw(&play, None, Medium::Slide, Locale::default());
        assert!(Locale::default().plain(&figure.caption).ends_with("(rows 950–1,050, columns 1,849–1,999)"));
    }
}
