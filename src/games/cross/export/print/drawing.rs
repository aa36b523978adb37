//! Text and straight lines at fixed places: all that the PDF and the SVG have to draw.

use super::font::TextStyle;

/// A position in points (1/72 inch), measured from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Point { x, y }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Point::new(self.x + right, self.y + down)
    }
}

/// The part of a text's baseline that lies at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug)]
pub struct Text {
    pub content: String,
    pub style: TextStyle,
    pub anchor: Anchor,
    pub position: Point,
}

impl Text {
    pub fn start(&self) -> Point {
        let share_before = match self.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        self.position.moved(-share_before * self.style.width(&self.content), 0.0)
    }
}

pub type Segment = [Point; 2];

#[derive(Clone, Debug)]
pub struct Lines {
    pub thickness: f32,
    pub segments: Vec<Segment>,
}

#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub texts: Vec<Text>,
    pub lines: Vec<Lines>,
    /// The vertical space that it takes.
    pub height: f32,
}

impl Drawing {
    pub fn write(&mut self, content: impl Into<String>, style: TextStyle, anchor: Anchor, position: Point) {
        self.texts.push(Text { content: content.into(), style, anchor, position });
    }

    /// Adds a line of text at the bottom.
    pub fn write_line(&mut self, content: impl Into<String>, style: TextStyle, indent: f32) {
        self.write(content, style, Anchor::Start, Point::new(indent, self.height + style.size));
        self.height += style.line_height();
    }

    pub fn draw(&mut self, thickness: f32, segments: impl IntoIterator<Item = Segment>) {
        self.lines.push(Lines { thickness, segments: segments.into_iter().collect() });
    }

    /// Adds `part` with its top left at `corner`, and grows to hold it.
    pub fn place(&mut self, part: Drawing, corner: Point) {
        let shift = |point: Point| point.moved(corner.x, corner.y);
        self.texts.extend(part.texts.into_iter().map(|text| Text { position: shift(text.position), ..text }));
        for lines in part.lines {
            self.draw(lines.thickness, lines.segments.into_iter().map(|ends| ends.map(shift)));
        }
        self.height = self.height.max(corner.y + part.height);
    }

    /// Adds `part` at the bottom.
    pub fn append(&mut self, part: Drawing) {
        self.place(part, Point::new(0.0, self.height));
    }
}
