//! The one way to draw: shapes and text at fixed places, which are then written as SVG or as PDF.
//!
//! Lengths are in points (1/72 inch), and positions are measured from the top left.

mod font;
mod pdf;
mod svg;

pub use font::{Font, NO_BREAK_SPACE};

use super::Locale;

/// A finished picture, or the pages of a document.
#[derive(Clone, Debug)]
pub struct Picture {
    pub title: String,
    pub locale: Locale,
    pub pages: Vec<Drawing>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(u32);

impl Ink {
    pub const PAPER: Self = Self(0xffffff);
    pub const TEXT: Self = Self(0x000000);
    pub const QUIET: Self = Self(0x555555);

    pub const fn rgb(rgb: u32) -> Self {
        Self(rgb)
    }
}

/// How a line is drawn. Its ends and corners are round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    ink: Ink,
    width: f64,
}

impl Pen {
    pub const fn new(ink: Ink, width: f64) -> Self {
        Self { ink, width }
    }
}

/// Straight and curved lines.
#[derive(Clone, Debug, Default)]
pub struct Path(Vec<Segment>);

#[derive(Clone, Copy, Debug)]
enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: its two control points, and its end.
    Curve([Point; 3]),
    Close,
}

impl Path {
    pub fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let segment = |(index, point)| if index == 0 { Segment::Move(point) } else { Segment::Line(point) };
        Self(points.into_iter().enumerate().map(segment).collect())
    }

    pub fn rectangle(corner: Point, width: f64, height: f64) -> Self {
        let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
        Self::through(corners.map(|(right, down)| corner.moved(right, down))).closed()
    }

    /// A rectangle whose corners are quarters of a circle.
    pub fn rounded(corner: Point, width: f64, height: f64, radius: f64) -> Self {
        // With this distance from the corner to its control points, a curve is nearly a quarter of a circle.
        let pull = 0.4477 * radius;
        let mut path = Self::through([corner.moved(radius, 0.0)]);
        // Each corner, with the direction in which the outline reaches it.
        for (x, y, right, down) in [
            (width, 0.0, 1.0, 0.0),
            (width, height, 0.0, 1.0),
            (0.0, height, -1.0, 0.0),
            (0.0, 0.0, 0.0, -1.0),
        ] {
            let before = |length: f64| corner.moved(x - right * length, y - down * length);
            let after = |length: f64| corner.moved(x - down * length, y + right * length);
            path.0.extend([
                Segment::Line(before(radius)),
                Segment::Curve([before(pull), after(pull), after(radius)]),
            ]);
        }
        path.closed()
    }

    pub fn circle(centre: Point, radius: f64) -> Self {
        Self::rounded(centre.moved(-radius, -radius), 2.0 * radius, 2.0 * radius, radius)
    }

    fn closed(mut self) -> Self {
        self.0.push(Segment::Close);
        self
    }

    fn move_points(&mut self, to: impl Fn(Point) -> Point) {
        for segment in &mut self.0 {
            match segment {
                Segment::Move(point) | Segment::Line(point) => *point = to(*point),
                Segment::Curve(points) => *points = points.map(&to),
                Segment::Close => {}
            }
        }
    }
}

/// Several paths as one.
impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(paths: I) -> Self {
        Self(paths.into_iter().flat_map(|path| path.0).collect())
    }
}

/// The part of a label's baseline that lies at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// One line of text.
#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    pub font: Font,
    anchor: Anchor,
    position: Point,
}

impl Label {
    /// The left end of the baseline.
    pub fn start(&self) -> Point {
        let share_before = match self.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        self.position.moved(-share_before * self.font.width(&self.text), 0.0)
    }
}

#[derive(Clone, Debug)]
enum Item {
    Shape { path: Path, fill: Option<Ink>, outline: Option<Pen> },
    Label(Label),
}

/// What is drawn later covers what was drawn earlier.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub width: f64,
    pub height: f64,
    items: Vec<Item>,
}

impl Drawing {
    pub fn new(width: f64, height: f64) -> Self {
        Self { width, height, items: Vec::new() }
    }

    pub fn fill(&mut self, path: Path, ink: Ink) {
        self.add_shape(path, Some(ink), None);
    }

    pub fn stroke(&mut self, path: Path, pen: Pen) {
        self.add_shape(path, None, Some(pen));
    }

    pub fn fill_and_stroke(&mut self, path: Path, ink: Ink, pen: Pen) {
        self.add_shape(path, Some(ink), Some(pen));
    }

    fn add_shape(&mut self, path: Path, fill: Option<Ink>, outline: Option<Pen>) {
        if !path.0.is_empty() {
            self.items.push(Item::Shape { path, fill, outline });
        }
    }

    pub fn write(&mut self, text: &str, font: Font, anchor: Anchor, position: Point) {
        self.items.push(Item::Label(Label { text: font::printable(text), font, anchor, position }));
    }

    /// Adds a line of text at the bottom.
    pub fn write_line(&mut self, text: &str, font: Font, indent: f64) {
        self.write(text, font, Anchor::Start, Point::new(indent, self.height + font.size));
        self.height += font.line_height();
    }

    /// Adds `other` with its top left at `corner`, and grows to hold it.
    pub fn place(&mut self, mut other: Self, corner: Point) {
        let shift = |point: Point| point.moved(corner.x, corner.y);
        for item in &mut other.items {
            match item {
                Item::Shape { path, .. } => path.move_points(shift),
                Item::Label(label) => label.position = shift(label.position),
            }
        }
        self.items.extend(other.items);
        self.width = self.width.max(corner.x + other.width);
        self.height = self.height.max(corner.y + other.height);
    }

    /// Adds `other` at the bottom.
    pub fn append(&mut self, other: Self) {
        self.place(other, Point::new(0.0, self.height));
    }

    #[cfg(test)]
    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        self.items.iter().filter_map(|item| if let Item::Label(label) = item { Some(label) } else { None })
    }
}
