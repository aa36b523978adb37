//! A picture as SVG, with each page beneath the one before.

use super::font::{Weight, is_right_to_left};
use super::{Anchor, Drawing, Group, Ink, Item, Label, Path, Picture, Point, Segment};
use crate::output::markup::escape;

/// Text is measured in the first font. The others are about as wide, so it still fits.
const FONTS: &str = "'DejaVu Sans', Verdana, Arial, sans-serif";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    File,
    WebPage,
}

impl Picture {
    pub fn svg(&self) -> String {
        self.svg_for(Target::File)
    }

    /// An element for the web page. It has no size and no background of its own, its colours follow the page's
    /// `color-scheme`, and the parts that can be clicked have `data-command`.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn inline_svg(&self) -> String {
        self.svg_for(Target::WebPage)
    }

    fn svg_for(&self, target: Target) -> String {
        let mut all = Drawing::default();
        self.pages.iter().for_each(|page| all.append(page.clone()));
        let (width, height) = (number(all.width), number(all.height));
        let (title, language) = (escape(&self.title), self.locale.code());
        let start = match target {
            Target::File => format!(
                "width=\"{width}pt\" height=\"{height}pt\">\n<title>{title}</title>\n\
                 <rect width=\"100%\" height=\"100%\"{}/>",
                paint(Some(Ink::PAPER), None, target)
            ),
            Target::WebPage => format!("aria-label=\"{title}\">"),
        };
        let elements: String = all.items.iter().map(|item| element(item, target)).collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" xml:lang="{language}"
     font-family="{FONTS}" stroke-linecap="round" stroke-linejoin="round" {start}
{elements}</svg>
"#
        )
    }
}

fn element(item: &Item, target: Target) -> String {
    match item {
        Item::GroupStart(group) if target == Target::WebPage => format!("<g{}>\n", group_attributes(group)),
        Item::GroupStart(_) => "<g>\n".into(),
        Item::GroupEnd => "</g>\n".into(),
        Item::Shape { path, fill, outline } => {
            let paint = paint(*fill, outline.map(|pen| pen.ink), target);
            let width =
                outline.map_or_else(String::new, |pen| format!(" stroke-width=\"{}\"", number(pen.width)));
            format!("<path{paint}{width} d=\"{}\"/>\n", path_data(path))
        }
        Item::Label(label) => text_element(label, target),
    }
}

fn group_attributes(group: &Group) -> String {
    match group {
        Group::Plain => String::new(),
        Group::Named(name) => format!(r#" role="group" aria-label="{}""#, escape(name)),
        Group::Button { name, command } => {
            format!(r#" data-command="{}" aria-label="{}""#, escape(command), escape(name))
        }
        Group::Step(step) => format!(r#" data-step="{step}""#),
    }
}

/// The attributes that give an element its colours.
fn paint(fill: Option<Ink>, stroke: Option<Ink>, target: Target) -> String {
    let mut attributes = String::from(if fill.is_none() { r#" fill="none""# } else { "" });
    let mut style = String::new();
    for (property, ink) in [("fill", fill), ("stroke", stroke)] {
        let Some(Ink { light, dark }) = ink else { continue };
        attributes += &format!(" {property}=\"#{light:06x}\"");
        if target == Target::WebPage && light != dark {
            style += &format!("{property}:light-dark(#{light:06x},#{dark:06x});");
        }
    }
    if style.is_empty() { attributes } else { format!("{attributes} style=\"{style}\"") }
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

fn text_element(Label { text, font, anchor, position }: &Label, target: Target) -> String {
    let weight = match font.weight {
        Weight::Regular => "",
        Weight::Bold => r#" font-weight="bold""#,
    };
    let anchor = match anchor {
        Anchor::Start => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::End => r#" text-anchor="end""#,
    };
    let ([x, y, size], paint) =
        ([position.x, position.y, font.size].map(number), paint(Some(font.ink), None, target));
    // These marks make the text's first letter decide its direction, so that its punctuation is on the right side.
    let text =
        if is_right_to_left(text) { format!("\u{2068}{}\u{2069}", escape(text)) } else { escape(text) };
    format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{paint}{weight}{anchor}>{text}</text>\n")
}

/// Two decimal places are finer than any printer.
fn number(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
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

    #[test]
    fn only_the_web_page_gets_commands_and_dark_colours() {
        let (mut page, button) =
            (Drawing::default(), Group::Button { name: "<".into(), command: "say \"a\"".into() });
        page.group(button, |page| page.fill(Path::parse("M1 2 L3.5 4 C1 2 3 4 5 6 Z"), Ink::themed(1, 2)));
        let picture = Picture { title: String::new(), locale: Locale::default(), pages: vec![page] };
        let expected = r##"<g data-command="say &quot;a&quot;" aria-label="&lt;">
<path fill="#000001" style="fill:light-dark(#000001,#000002);" d="M1 2L3.5 4C1 2 3 4 5 6Z"/>"##;
        assert!(picture.inline_svg().contains(expected), "{}", picture.inline_svg());
        assert!(picture.svg().contains("<g>\n<path fill=\"#000001\" d="));
    }
}
