//! The printed pages as one SVG picture, each beneath the one before.

use super::print::drawing::{Anchor, Drawing, Lines, Segment, Text};
use super::print::font::Weight;
use super::{Options, print};
use crate::games::cross::puzzle::Puzzle;
use crate::output::Failure;
use crate::output::markup::escape;

/// Lines are measured in the first font. The others are about as wide, so the lines still fit.
const FONTS: &str = "'DejaVu Sans', Verdana, Arial, sans-serif";

pub fn render(versions: &[Puzzle], options: &Options) -> Result<String, Failure> {
    let pages = print::pages(versions, options)?;
    let (width, page_height) = options.paper.size();
    let height = page_height * pages.len() as f32;
    let title = escape(&options.title());
    let language = options.locale.code();
    let groups: String =
        pages.iter().enumerate().map(|(index, page)| page_group(page, page_height * index as f32)).collect();
    Ok(format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width:.2}pt" height="{height:.2}pt"
     viewBox="0 0 {width:.2} {height:.2}" font-family="{FONTS}" stroke-linecap="square"
     xml:lang="{language}">
<title>{title}</title>
<rect width="100%" height="100%" fill="white"/>
{groups}</svg>
"#
    ))
}

fn page_group(page: &Drawing, top: f32) -> String {
    let paths = page.lines.iter().filter(|lines| !lines.segments.is_empty()).map(path_element);
    let elements: String = paths.chain(page.texts.iter().map(text_element)).collect();
    format!("<g transform=\"translate(0 {top:.2})\">\n{elements}</g>\n")
}

fn path_element(lines: &Lines) -> String {
    let step = |[from, to]: &Segment| format!("M{:.2} {:.2}L{:.2} {:.2}", from.x, from.y, to.x, to.y);
    let steps: String = lines.segments.iter().map(step).collect();
    format!("<path fill=\"none\" stroke=\"black\" stroke-width=\"{:.2}\" d=\"{steps}\"/>\n", lines.thickness)
}

fn text_element(Text { content, style, anchor, position }: &Text) -> String {
    let weight = match style.weight {
        Weight::Regular => "",
        Weight::Bold => r#" font-weight="bold""#,
    };
    let anchor = match anchor {
        Anchor::Start => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::End => r#" text-anchor="end""#,
    };
    let (x, y, size, content) = (position.x, position.y, style.size, escape(content));
    format!("<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\"{weight}{anchor}>{content}</text>\n")
}

#[cfg(test)]
mod tests {
    use super::super::Paper;
    use super::*;
    use crate::games::cross::samples;

    #[test]
    fn clues_and_title_stay_text_in_any_script() {
        let options = Options { title: Some("A & <b>".into()), ..Options::default() };
        let picture = render(&[samples::single("CAT", "<script>猫")], &options).unwrap();
        assert!(picture.contains(">A &amp; &lt;b&gt;</text>") && !picture.contains("<b>"));
        assert!(picture.contains(">&lt;script&gt;猫 (3)</text>"));
    }

    #[test]
    fn the_key_is_a_page_further_down() {
        let options = Options { solution: true, paper: Paper::Letter, ..Options::default() };
        let picture = render(&[samples::ring()], &options).unwrap();
        assert!(picture.contains(r#"viewBox="0 0 612.00 1584.00""#));
        assert!(picture.contains("translate(0 792.00)"));
    }
}
