//! One SVG chart with two labelled axes. Its methods take data values, not pixels.

use crate::output::markup::escape;
use crate::output::{Colour, Text};

/// From Okabe and Ito's palette, which people with colour blindness can tell apart.
pub const COLOURS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];

const LEFT: f64 = 84.0;
const RIGHT: f64 = Plot::WIDTH - 28.0;
const TOP: f64 = 66.0;
const BOTTOM: f64 = Plot::HEIGHT - 62.0;
const LETTER_WIDTH: f64 = 8.0;

type Point = (f64, f64);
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

    /// The names stand at 0, 1, 2 and so on. Of many names, only some are shown.
    pub fn named(names: Vec<String>) -> Self {
        let (count, every) = (names.len(), names.len().div_ceil(10).max(1));
        let room = (RIGHT - LEFT) / count.div_ceil(every).max(1) as f64 / LETTER_WIDTH;
        let ticks =
            names.iter().enumerate().step_by(every).map(|(index, name)| (index as f64, cut(name, room)));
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
    svg: String,
}

impl Plot {
    pub const WIDTH: f64 = 540.0;
    pub const HEIGHT: f64 = 380.0;

    /// Each axis has a scale and a name.
    pub fn new(title: &str, caption: &str, (x, x_name): (Scale, &str), (y, y_name): (Scale, &str)) -> Self {
        let (mut plot, middle) = (Self { x, y, svg: String::new() }, LEFT.midpoint(RIGHT));
        let mut svg = label((middle, 24.0), title, "font-size=\"16\" font-weight=\"bold\"");
        svg += &label((Self::WIDTH / 2.0, 42.0), caption, "font-size=\"12\" fill=\"#555\"");
        for (value, text) in &plot.y.ticks {
            let (_, y) = plot.pixel((0.0, *value));
            svg += &format!("<path d=\"M{LEFT} {y:.1}H{RIGHT}\" stroke=\"#ddd\"/>");
            svg += &label((LEFT - 8.0, y + 4.0), text, "text-anchor=\"end\"");
        }
        for (value, text) in &plot.x.ticks {
            let (x, _) = plot.pixel((*value, 0.0));
            svg += &format!("<path d=\"M{x:.1} {BOTTOM}v5\" stroke=\"#222\"/>");
            svg += &label((x, BOTTOM + 20.0), text, "");
        }
        svg += &format!("<path d=\"M{LEFT} {TOP}V{BOTTOM}H{RIGHT}\" stroke=\"#222\" fill=\"none\"/>\n");
        svg += &label((middle, BOTTOM + 42.0), x_name, "");
        svg += &label((-TOP.midpoint(BOTTOM), 22.0), y_name, "transform=\"rotate(-90)\"");
        plot.svg = svg;
        plot
    }

    fn pixel(&self, (x, y): Point) -> Point {
        (LEFT + self.x.fraction(x) * (RIGHT - LEFT), BOTTOM - self.y.fraction(y) * (BOTTOM - TOP))
    }

    pub fn bar(&mut self, (left, right): Between, (low, high): Between, colour: &str) {
        let ((left, top), (right, bottom)) = (self.pixel((left, high)), self.pixel((right, low)));
        self.svg += &format!(
            "<path d=\"M{left:.1} {top:.1}H{right:.1}V{bottom:.1}H{left:.1}z\" fill=\"{colour}\" stroke=\"white\" stroke-width=\"0.5\"/>\n"
        );
    }

    pub fn line(&mut self, points: &[Point], colour: &str) {
        self.stroke(points, colour, 2);
    }

    /// A pale vertical band, for the range from the least value to the greatest.
    pub fn band(&mut self, x: f64, (low, high): Between) {
        self.stroke(&[(x, low), (x, high)], "#c4dcec", 12);
    }

    fn stroke(&mut self, points: &[Point], colour: &str, width: u8) {
        let pixels = points.iter().map(|point| self.pixel(*point));
        let points: String = pixels.map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
        self.svg += &format!(
            "<polyline points=\"{points}\" stroke=\"{colour}\" stroke-width=\"{width}\" fill=\"none\"/>\n"
        );
    }

    pub fn dot(&mut self, point: Point, colour: &str) {
        let (x, y) = self.pixel(point);
        self.svg += &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"4\" fill=\"{colour}\"/>\n");
    }

    pub fn error_bar(&mut self, x: f64, (low, high): Between) {
        let ((x, top), (_, bottom)) = (self.pixel((x, high)), self.pixel((x, low)));
        self.svg += &format!(
            "<path d=\"M{x:.1} {top:.1}m-7 0h14m-7 0V{bottom:.1}m-7 0h14\" stroke=\"#222\" fill=\"none\"/>\n"
        );
    }

    pub fn label_above(&mut self, point: Point, text: &str) {
        let (x, y) = self.pixel(point);
        self.svg += &label((x, y - 6.0), text, "font-weight=\"bold\"");
    }

    /// Says what each of the first [`COLOURS`] stands for.
    pub fn legend(&mut self, names: &[&str]) {
        let room = (RIGHT - LEFT) / names.len().max(1) as f64;
        for (index, (name, colour)) in names.iter().zip(COLOURS).enumerate() {
            let x = LEFT + room * index as f64;
            self.svg +=
                &format!("<rect x=\"{x:.1}\" y=\"40\" width=\"12\" height=\"12\" fill=\"{colour}\"/>");
            self.svg +=
                &label((x + 17.0, 51.0), &cut(name, room / LETTER_WIDTH - 2.0), "text-anchor=\"start\"");
        }
    }

    pub fn placed_at(self, (x, y): Point) -> String {
        format!("<g transform=\"translate({x} {y})\">\n{}</g>\n", self.svg)
    }
}

pub fn label((x, y): Point, text: &str, attributes: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" {attributes}>{}</text>\n", escape(text))
}

/// A path loses its folders first, since its end says more than its start.
fn cut(name: &str, letters: f64) -> String {
    let is_too_long = name.chars().count() as f64 > letters;
    let name = name.rsplit(std::path::is_separator).next().filter(|_| is_too_long).unwrap_or(name);
    Text::from(name).shortened(letters as usize).paint(Colour::Off)
}
