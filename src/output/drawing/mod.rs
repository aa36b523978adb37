//! The one way to draw: shapes and text at fixed places, which are then written as SVG or as PDF.
//!
//! Lengths are in points (1/72 inch), and positions are measured from the top left.

mod font;
mod pdf;
mod svg;

#[cfg(target_family = "wasm")]
pub use font::Weight;
pub use font::{Font, NO_BREAK_SPACE, is_right_to_left};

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

/// A colour on white paper, and the colour that takes its place in a dark web page. Each is `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    light: u32,
    dark: u32,
}

impl Ink {
    pub const PAPER: Self = Self::themed(0xffffff, 0x1b1f27);
    pub const TEXT: Self = Self::themed(0x000000, 0xeef1f6);
    pub const QUIET: Self = Self::themed(0x566072, 0xa3adbf);
    /// An area that stands out a little from the paper.
    pub const SURFACE: Self = Self::themed(0xf0f2f6, 0x2a303c);
    pub const BORDER: Self = Self::themed(0xc3cad6, 0x4b5568);
    /// The player, or whoever moves first. People with colour blindness can tell it from the next one.
    pub const FIRST: Self = Self::themed(0x0b6bcb, 0x62b0ff);
    pub const SECOND: Self = Self::themed(0xc94a0c, 0xff9a5c);
    pub const GOOD: Self = Self::themed(0x178348, 0x4fcb86);
    pub const BAD: Self = Self::themed(0xc0271d, 0xff7b72);
    /// A background for what matters most. Text on it is black.
    pub const HIGHLIGHT: Self = Self::rgb(0xffd84d);
    pub const BLACK: Self = Self::rgb(0x000000);

    pub const fn rgb(rgb: u32) -> Self {
        Self::themed(rgb, rgb)
    }

    pub const fn themed(light: u32, dark: u32) -> Self {
        Self { light, dark }
    }

    /// `share` is how much of `other` it gets, from 0 to 1.
    pub fn mixed(self, other: Self, share: f64) -> Self {
        let mix = |own: u32, other: u32| {
            let (own, other) = (own.to_be_bytes().map(f64::from), other.to_be_bytes().map(f64::from));
            u32::from_be_bytes(std::array::from_fn(|at| {
                (own[at] + share * (other[at] - own[at])).round() as u8
            }))
        };
        Self::themed(mix(self.light, other.light), mix(self.dark, other.dark))
    }

    /// A pale form of this colour, as a background for text in it.
    pub fn tint(self) -> Self {
        self.mixed(Self::PAPER, 0.86)
    }

    /// The nearest of the 216 colours that terminals number from 16.
    pub fn terminal_colour(self) -> u8 {
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        let level = |channel: u8| (0..6).min_by_key(|&level| LEVELS[usize::from(level)].abs_diff(channel));
        16 + self.channels().into_iter().filter_map(level).fold(0, |number, level: u8| 6 * number + level)
    }

    /// Red, green and blue on white paper.
    fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.light.to_be_bytes();
        channels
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

    /// Reads an outline that is written as in SVG, with only the commands `M`, `L`, `C` and `Z`.
    pub fn parse(outline: &str) -> Self {
        let mut numbers =
            outline.split(|sign: char| sign == ' ' || sign.is_alphabetic()).flat_map(str::parse);
        let mut point = || Point::new(numbers.next().unwrap_or_default(), numbers.next().unwrap_or_default());
        let segment = |command| match command {
            'M' => Some(Segment::Move(point())),
            'L' => Some(Segment::Line(point())),
            'C' => Some(Segment::Curve([point(), point(), point()])),
            'Z' => Some(Segment::Close),
            _ => None,
        };
        Self(outline.chars().filter_map(segment).collect())
    }

    /// A curve that starts towards the second point, and reaches its end from the third.
    pub fn curve([start, rest @ ..]: [Point; 4]) -> Self {
        Self(vec![Segment::Move(start), Segment::Curve(rest)])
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

    /// With left and right swapped, in a drawing that is `width` wide.
    pub fn mirrored(mut self, width: f64) -> Self {
        self.move_points(|point| Point::new(width - point.x, point.y));
        self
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

/// What a part of a drawing means in the web page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Group {
    Plain,
    /// A screen reader says this name.
    Named(String),
    /// A click runs the command. If the command ends with a space, the user completes it first.
    Button {
        name: String,
        command: String,
    },
    /// The part appears at this moment of an animation, from 0 to 100.
    Step(usize),
}

#[derive(Clone, Debug)]
enum Item {
    GroupStart(Group),
    GroupEnd,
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

    /// Writes `text` around `centre`. A text that is wider than `width` is made smaller, and then cut.
    pub fn write_centred(&mut self, text: &str, font: Font, centre: Point, width: f64) {
        const SMALLEST_SHARE: f64 = 0.7;
        const HALF_CAPITAL_HEIGHT: f64 = 0.36;
        let font = font.scaled((0.99 * width / font.width(text)).clamp(SMALLEST_SHARE, 1.0));
        for line in font.first_lines(text, width, 1) {
            self.write(&line, font, Anchor::Middle, centre.moved(0.0, HALF_CAPITAL_HEIGHT * font.size));
        }
    }

    /// Makes one part of all that `draw` adds.
    pub fn group(&mut self, group: Group, draw: impl FnOnce(&mut Self)) {
        self.items.push(Item::GroupStart(group));
        draw(self);
        self.items.push(Item::GroupEnd);
    }

    pub fn scaled(mut self, factor: f64) -> Self {
        self.move_points(|point| Point::new(factor * point.x, factor * point.y));
        for item in &mut self.items {
            match item {
                Item::Shape { outline: Some(pen), .. } => pen.width *= factor,
                Item::Label(label) => label.font = label.font.scaled(factor),
                _ => {}
            }
        }
        Self { width: factor * self.width, height: factor * self.height, ..self }
    }

    /// With left and right swapped if `is_wanted`, for a script that is written from right to left.
    /// The text moves, but it is not turned around.
    pub fn mirrored_if(mut self, is_wanted: bool) -> Self {
        if is_wanted {
            let width = self.width;
            self.move_points(|point| Point::new(width - point.x, point.y));
            for item in &mut self.items {
                if let Item::Label(Label { anchor, .. }) = item {
                    *anchor = match anchor {
                        Anchor::Start => Anchor::End,
                        Anchor::Middle => Anchor::Middle,
                        Anchor::End => Anchor::Start,
                    };
                }
            }
        }
        self
    }

    fn move_points(&mut self, to: impl Fn(Point) -> Point) {
        for item in &mut self.items {
            match item {
                Item::Shape { path, .. } => path.move_points(&to),
                Item::Label(label) => label.position = to(label.position),
                Item::GroupStart(_) | Item::GroupEnd => {}
            }
        }
    }

    /// Adds `other` with its top left at `corner`, and grows to hold it.
    pub fn place(&mut self, mut other: Self, corner: Point) {
        other.move_points(|point| point.moved(corner.x, corner.y));
        self.items.extend(other.items);
        self.width = self.width.max(corner.x + other.width);
        self.height = self.height.max(corner.y + other.height);
    }

    /// Adds `other` at the bottom.
    pub fn append(&mut self, other: Self) {
        self.place(other, Point::new(0.0, self.height));
    }

    /// The commands that a click can run.
    #[cfg(test)]
    pub fn commands(&self) -> Vec<&str> {
        let groups = self
            .items
            .iter()
            .filter_map(|item| if let Item::GroupStart(group) = item { Some(group) } else { None });
        groups
            .filter_map(
                |group| if let Group::Button { command, .. } = group { Some(command.as_str()) } else { None },
            )
            .collect()
    }

    #[cfg(test)]
    pub fn texts(&self) -> Vec<&str> {
        self.labels().map(|label| label.text.as_str()).collect()
    }

    #[cfg(test)]
    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        self.items.iter().filter_map(|item| if let Item::Label(label) = item { Some(label) } else { None })
    }
}
