//! One chart with two labelled axes. Its methods take data values, not positions.

use crate::output::drawing::{Anchor, Drawing, Font, Ink, Path, Pen, Point};
use crate::output::{Colour, Text};

/// From Okabe and Ito's palette, which people with colour blindness can tell apart.
pub const COLOURS: [Ink; 6] = [
    Ink::themed(0x0072b2, 0x3d9fe0),
    Ink::rgb(0xd55e00),
    Ink::rgb(0x009e73),
    Ink::rgb(0xcc79a7),
    Ink::rgb(0xe69f00),
    Ink::rgb(0x56b4e9),
];

const LABEL: Font = Font::regular(13.0);
const AXIS: Pen = Pen::new(Ink::TEXT, 1.0);

const LEFT: f64 = 84.0;
const RIGHT: f64 = Plot::WIDTH - 28.0;
const TOP: f64 = 86.0;
const BOTTOM: f64 = Plot::HEIGHT - 62.0;
const LETTER_WIDTH: f64 = 8.0;

/// A value on each axis.
type Values = (f64, f64);
/// From the first value to the second.
type Between = (f64, f64);

/// The range of an axis, and its labels.
pub struct Scale {
    least: f64,
    most: f64,
    ticks: Vec<(f64, String)>,
}

impl Scale {
    /// Labels at round numbers: multiples of 1, 2 or 5 times a power of ten.
    pub fn numeric(least: f64, most: f64, written: impl Fn(f64) -> String) -> Self {
        const MAX_TICKS: u8 = 7;
        let (least, most) = if most - least > 1e-9 { (least, most) } else { (least - 1.0, least + 1.0) };
        let smallest_step = (most - least) / f64::from(MAX_TICKS);
        let power = 10_f64.powf(smallest_step.log10().floor());
        let step =
            [1.0, 2.0, 5.0].map(|factor| factor * power).into_iter().find(|step| *step >= smallest_step);
        let step = step.unwrap_or(10.0 * power);
        let ticks = (0..=MAX_TICKS).map(|tick| ((least / step).ceil() + f64::from(tick)) * step);
        Self {
            least,
            most,
            ticks: ticks.filter(|tick| *tick <= most).map(|tick| (tick, written(tick))).collect(),
        }
    }

    /// The names stand at 0, 1, 2 and so on. Of many names, only some are shown. A name may have two lines.
    pub fn named(names: Vec<String>) -> Self {
        let (count, every) = (names.len(), names.len().div_ceil(10).max(1));
        let room = (RIGHT - LEFT) / count.div_ceil(every).max(1) as f64 / LETTER_WIDTH;
        let short = |name: &str| name.lines().map(|line| cut(line, room)).collect::<Vec<_>>().join("\n");
        let ticks = names.iter().enumerate().step_by(every).map(|(index, name)| (index as f64, short(name)));
        Self { least: -0.5, most: count as f64 - 0.5, ticks: ticks.collect() }
    }

    /// From 0 at the start of the axis to 1 at its end.
    fn fraction(&self, value: f64) -> f64 {
        ((value - self.least) / (self.most - self.least)).clamp(0.0, 1.0)
    }
}

pub struct Plot {
    x: Scale,
    y: Scale,
    pub drawing: Drawing,
}

impl Plot {
    pub const WIDTH: f64 = 540.0;
    pub const HEIGHT: f64 = 400.0;

    /// Each axis has a scale and a name.
    pub fn new(title: &str, caption: &str, (x, x_name): (Scale, &str), (y, y_name): (Scale, &str)) -> Self {
        let (mut drawing, middle) = (Drawing::new(Self::WIDTH, Self::HEIGHT), LEFT.midpoint(RIGHT));
        drawing.write(title, Font::bold(16.0), Anchor::Middle, Point::new(middle, 24.0));
        let caption_font = Font::regular(12.0).with_ink(Ink::QUIET);
        drawing.write(caption, caption_font, Anchor::Middle, Point::new(Self::WIDTH / 2.0, 42.0));
        for (value, text) in &y.ticks {
            let tick = Point::new(LEFT, BOTTOM - y.fraction(*value) * (BOTTOM - TOP));
            drawing.stroke(
                Path::through([tick, Point::new(RIGHT, tick.y)]),
                Pen::new(Ink::themed(0xdddddd, 0x3a4252), 1.0),
            );
            drawing.write(text, LABEL, Anchor::End, tick.moved(-8.0, 4.0));
        }
        for (value, text) in &x.ticks {
            let tick = Point::new(LEFT + x.fraction(*value) * (RIGHT - LEFT), BOTTOM);
            drawing.stroke(Path::through([tick, tick.moved(0.0, 5.0)]), AXIS);
            for (line, below) in text.lines().zip([20.0, 35.0]) {
                drawing.write(line, LABEL, Anchor::Middle, tick.moved(0.0, below));
            }
        }
        let axes = [Point::new(LEFT, TOP), Point::new(LEFT, BOTTOM), Point::new(RIGHT, BOTTOM)];
        drawing.stroke(Path::through(axes), AXIS);
        drawing.write(x_name, LABEL, Anchor::Middle, Point::new(middle, BOTTOM + 53.0));
        drawing.write(y_name, LABEL, Anchor::Start, Point::new(LEFT / 2.0, TOP - 16.0));
        Self { x, y, drawing }
    }

    fn position(&self, (x, y): Values) -> Point {
        Point::new(LEFT + self.x.fraction(x) * (RIGHT - LEFT), BOTTOM - self.y.fraction(y) * (BOTTOM - TOP))
    }

    pub fn bar(&mut self, (left, right): Between, (low, high): Between, colour: Ink) {
        let (from, to) = (self.position((left, high)), self.position((right, low)));
        let bar = Path::rectangle(from, to.x - from.x, to.y - from.y);
        self.drawing.fill_and_stroke(bar, colour, Pen::new(Ink::PAPER, 0.5));
    }

    pub fn line(&mut self, points: &[Values], colour: Ink) {
        let line = Path::through(points.iter().map(|point| self.position(*point)));
        self.drawing.stroke(line, Pen::new(colour, 2.0));
    }

    /// A pale vertical band, for the range from the least value to the greatest.
    pub fn band(&mut self, x: f64, (low, high): Between) {
        let (top, bottom) = (self.position((x, high)), self.position((x, low)));
        self.drawing.fill(
            Path::rectangle(top.moved(-6.0, 0.0), 12.0, bottom.y - top.y),
            Ink::themed(0xc4dcec, 0x2c4a63),
        );
    }

    pub fn dot(&mut self, point: Values, colour: Ink) {
        self.drawing.fill(Path::circle(self.position(point), 4.0), colour);
    }

    pub fn error_bar(&mut self, x: f64, (low, high): Between) {
        let ends = [high, low].map(|y| self.position((x, y)));
        let [top, bottom] = ends.map(|end| [end.moved(-7.0, 0.0), end.moved(7.0, 0.0)]);
        self.drawing.stroke([top, ends, bottom].into_iter().map(Path::through).collect(), AXIS);
    }

    pub fn label_above(&mut self, point: Values, text: &str) {
        self.drawing.write(text, Font::bold(13.0), Anchor::Middle, self.position(point).moved(0.0, -6.0));
    }

    /// Says what each of the first [`COLOURS`] stands for.
    pub fn legend(&mut self, names: &[&str]) {
        let room = (RIGHT - LEFT) / names.len().max(1) as f64;
        for (index, (name, colour)) in names.iter().zip(COLOURS).enumerate() {
            let (corner, name) =
                (Point::new(LEFT + room * index as f64, 36.0), cut(name, room / LETTER_WIDTH - 2.0));
            self.drawing.fill(Path::rectangle(corner, 12.0, 12.0), colour);
            self.drawing.write(&name, LABEL, Anchor::Start, corner.moved(17.0, 11.0));
        }
    }
}

/// A path loses its folders first, since its end says more than its start.
fn cut(name: &str, letters: f64) -> String {
    let is_too_long = name.chars().count() as f64 > letters;
    let name = name.rsplit(std::path::is_separator).next().filter(|_| is_too_long).unwrap_or(name);
    Text::from(name).shortened(letters as usize).paint(Colour::Off)
}
