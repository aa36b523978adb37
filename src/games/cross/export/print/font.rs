//! The embedded font, DejaVu Sans, and the measuring and wrapping of text set in it.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::input::text::letters;

pub const NO_BREAK_SPACE: char = '\u{A0}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

pub struct Glyph {
    pub id: u32,
    /// The glyph's width, as a fraction of the font's size.
    pub advance: f32,
}

impl Weight {
    pub fn font_file(self) -> &'static [u8] {
        match self {
            Weight::Regular => dejavu::sans::regular(),
            Weight::Bold => dejavu::sans::bold(),
        }
    }

    pub fn glyph(self, character: char) -> Option<Glyph> {
        static REGULAR: LazyLock<Face> = LazyLock::new(|| Face::read(Weight::Regular));
        static BOLD: LazyLock<Face> = LazyLock::new(|| Face::read(Weight::Bold));
        let face = match self {
            Weight::Regular => &REGULAR,
            Weight::Bold => &BOLD,
        };
        let id = face.characters.map(character)?;
        Some(Glyph { id: id.to_u32(), advance: face.metrics.advance_width(id)? / face.units_per_em })
    }
}

struct Face {
    characters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    units_per_em: f32,
}

impl Face {
    fn read(weight: Weight) -> Self {
        let font = FontRef::new(weight.font_file()).expect("the embedded font is valid");
        Face {
            characters: font.charmap(),
            metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
            units_per_em: font.metrics(Size::unscaled(), LocationRef::default()).units_per_em.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub weight: Weight,
    pub size: f32,
}

impl TextStyle {
    pub const fn regular(size: f32) -> Self {
        TextStyle { weight: Weight::Regular, size }
    }

    pub const fn bold(size: f32) -> Self {
        TextStyle { weight: Weight::Bold, size }
    }

    pub fn line_height(self) -> f32 {
        const LINE_SPACING: f32 = 1.3;
        LINE_SPACING * self.size
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// Breaks `text` at spaces into lines that fit `width`, and inside a word that fits on no line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        let (mut line, mut used) = (String::new(), 0.0);
        for word in printable(text).split(' ').filter(|word| !word.is_empty()) {
            if !line.is_empty() {
                line.push(' ');
                used += self.advance(' ');
            }
            for (index, letter) in letters(word).enumerate() {
                let needed = self.width(if index == 0 { word } else { letter });
                if !line.is_empty() && used + needed > width {
                    lines.push(line.trim_end().to_owned());
                    (line, used) = (String::new(), 0.0);
                }
                line += &letter.replace(NO_BREAK_SPACE, " ");
                used += self.width(letter);
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }

    /// An SVG viewer takes a missing character from another font. There a letter is about as wide as
    /// it is high, and a mark has no width.
    fn advance(self, character: char) -> f32 {
        let estimate = if is_combining_mark(character) { 0.0 } else { 1.0 };
        self.size * self.weight.glyph(character).map_or(estimate, |glyph| glyph.advance)
    }
}

/// The text as it is printed: accents are joined to their letters, and every space at which a line
/// may break is an ordinary space.
pub fn printable(text: &str) -> String {
    const SOFT_HYPHEN: char = '\u{AD}';
    const NARROW_NO_BREAK_SPACE: char = '\u{202F}';
    let breaks = |character: char| {
        character.is_whitespace() && !matches!(character, NO_BREAK_SPACE | NARROW_NO_BREAK_SPACE)
    };
    let visible = text.nfc().filter(|&character| character != SOFT_HYPHEN);
    visible.map(|character| if breaks(character) { ' ' } else { character }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: TextStyle = TextStyle::regular(10.0);

    #[test]
    fn both_weights_hold_latin_cyrillic_and_greek() {
        for weight in [Weight::Regular, Weight::Bold] {
            assert!("ÑẞŁỆЁЇΩΆᾧ".chars().all(|letter| weight.glyph(letter).is_some()));
            assert!(weight.glyph('猫').is_none());
        }
    }

    #[test]
    fn lines_break_at_spaces() {
        assert_eq!(STYLE.wrap(" one  two\tsix ", STYLE.width("one two s")), ["one two", "six"]);
        assert_eq!(STYLE.wrap("one two\u{A0}six", STYLE.width("one two s")), ["one", "two six"]);
    }

    #[test]
    fn a_word_wider_than_the_line_is_cut() {
        assert_eq!(STYLE.wrap("1 2345678 9", STYLE.width("000.")), ["1", "234", "567", "8 9"]);
        assert_eq!(STYLE.wrap("किता", 1.0), ["कि", "ता"]);
    }

    #[test]
    fn accents_are_joined_and_soft_hyphens_hidden() {
        assert_eq!(printable("an\u{303}o\u{AD}s"), "años");
    }
}
