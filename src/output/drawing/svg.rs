//! A picture as SVG, with each page beneath the one before.

use super::font::Weight;
use super::{Anchor, Drawing, Ink, Item, Label, Path, Picture, Point, Segment};
use crate::output::markup::escape;

/// Text is measured in the first font. The others are about as wide, so it still fits.
const FONTS: &str = "'DejaVu Sans', Verdana, Arial, sans-serif";

impl Picture {
    pub fn svg(&self) -> String {
        let mut all = Drawing::default();
        self.pages.iter().for_each(|page| all.append(page.clone()));
        let (width, height) = (number(all.width), number(all.height));
        let (title, language, paper) = (escape(&self.title), self.locale.code(), colour(Ink::PAPER));
        let elements: String = all.items.iter().map(element).collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}"
     font-family="{FONTS}" stroke-linecap="round" stroke-linejoin="round" xml:lang="{language}">
<title>{title}</title>
<rect width="100%" height="100%" fill="{paper}"/>
{elements}</svg>
"#
        )
    }
}

fn element(item: &Item) -> String {
    match item {
        Item::Shape { path, fill, outline } => {
            let fill = fill.map_or("none".into(), colour);
            let outline = outline.map_or_else(String::new, |pen| {
                format!(r#" stroke="{}" stroke-width="{}""#, colour(pen.ink), number(pen.width))
            });
            format!("<path fill=\"{fill}\"{outline} d=\"{}\"/>\n", path_data(path))
        }
        Item::Label(label) => text_element(label),
    }
}

fn path_data(path: &Path) -> String {
    let pair = |point: Point| format!("{} {}", number(point.x), number(point.y));
    let command = |segment: &Segment| match *segment {
        Segment::Move(point) => format!("M{}", pair(point)),
        Segment::Line(point) => format!("L{}", pair(point)),
        Segment::Curve(points) => format!("C{}", points.map(pair).join(" ")),
        Segment::Close => "Z".into(),
    };
    path.0.iter().map(command).collect()
}

fn text_element(Label { text, font, anchor, position }: &Label) -> String {
    let weight = match font.weight {
        Weight::Regular => "",
        Weight::Bold => r#" font-weight="bold""#,
    };
    let anchor = match anchor {
        Anchor::Start => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::End => r#" text-anchor="end""#,
    };
    let ([x, y, size], fill, text) =
        ([position.x, position.y, font.size].map(number), colour(font.ink), escape(text));
    format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{fill}\"{weight}{anchor}>{text}</text>\n")
}

/// Two decimal places are finer than any printer.
fn number(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

fn colour(ink: Ink) -> String {
    format!("#{:06x}", ink.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Locale;
    use crate::output::drawing::Font;

    #[test]
    fn text_stays_text_and_pages_follow_each_other() {
        let mut page = Drawing::new(100.0, 50.0);
        page.write("<script>猫", Font::regular(10.0), Anchor::Start, Point::new(1.0, 20.0));
        let svg = Picture { title: "A & <b>".into(), locale: Locale::default(), pages: vec![page; 2] }.svg();
        assert!(svg.contains("<title>A &amp; &lt;b&gt;</title>") && svg.contains(">&lt;script&gt;猫</text>"));
        assert!(svg.contains(r#"viewBox="0 0 100 100""#) && svg.contains(r#"<text x="1" y="70""#), "{svg}");
    }
}
