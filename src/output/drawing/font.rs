//! The embedded font, DejaVu Sans, and the measuring and wrapping of text set in it.

use std::sync::LazyLock;

use ttf_parser::Face;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::Ink;

pub const NO_BREAK_SPACE: char = '\u{A0}';

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// If this function were inlined, each caller would get its own copy of the fonts.
    #[inline(never)]
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
        }
    }

    pub fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            [Weight::Regular, Weight::Bold]
                .map(|weight| Face::parse(weight.file(), 0).expect("the embedded font is valid"))
        });
        &FACES[self as usize]
    }

    /// A character's width, as a fraction of the font's size. An SVG viewer takes a missing character from
    /// another font. There a letter is about as wide as it is high, and a mark has no width.
    pub fn advance(self, character: char) -> f64 {
        let face = self.face();
        match face.glyph_index(character).and_then(|glyph| face.glyph_hor_advance(glyph)) {
            Some(units) => f64::from(units) / f64::from(face.units_per_em()),
            None if is_combining_mark(character) => 0.0,
            None => 1.0,
        }
    }
}

/// The size, the weight and the colour of a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f64,
    pub(super) weight: Weight,
    pub(super) ink: Ink,
}

impl Font {
    pub const fn regular(size: f64) -> Self {
        Self { size, weight: Weight::Regular, ink: Ink::TEXT }
    }

    pub const fn bold(size: f64) -> Self {
        Self { size, weight: Weight::Bold, ink: Ink::TEXT }
    }

    pub const fn with_ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub const fn scaled(self, factor: f64) -> Self {
        Self { size: factor * self.size, ..self }
    }

    pub fn line_height(self) -> f64 {
        const LINE_SPACING: f64 = 1.3;
        LINE_SPACING * self.size
    }

    pub fn width(self, text: &str) -> f64 {
        self.size * text.chars().map(|character| self.weight.advance(character)).sum::<f64>()
    }

    /// Breaks `text` at spaces into lines that fit `width`, and inside a word that fits on no line.
    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let mut lines = Vec::new();
        let (mut line, mut used) = (String::new(), 0.0);
        for word in printable(text).split(' ').filter(|word| !word.is_empty()) {
            if !line.is_empty() {
                line.push(' ');
                used += self.width(" ");
            }
            for (index, letter) in word.graphemes(true).enumerate() {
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

    /// At most `count` wrapped lines. The last one ends with `…` if something was cut.
    pub fn first_lines(self, text: &str, width: f64, count: usize) -> Vec<String> {
        // More characters than this never fit, so a very long text is not read to its end.
        let most = (8.0 * width / self.size) as usize * count;
        let mut lines = self.wrap(&text.chars().take(most + 1).collect::<String>(), width);
        if lines.len() > count {
            let rest = lines.split_off(count - 1).join("\u{A0}").replace(' ', "\u{A0}");
            lines.extend(
                self.wrap(&rest, width - self.width("…")).first().map(|line| format!("{}…", line.trim_end())),
            );
        }
        lines
    }
}

/// The text as it is printed: accents are joined to their letters, and every space at which a line
/// may break is an ordinary space.
pub(super) fn printable(text: &str) -> String {
    const SOFT_HYPHEN: char = '\u{AD}';
    const NARROW_NO_BREAK_SPACE: char = '\u{202F}';
    let breaks = |character: char| {
        character.is_whitespace() && !matches!(character, NO_BREAK_SPACE | NARROW_NO_BREAK_SPACE)
    };
    let visible = text.nfc().filter(|&character| character != SOFT_HYPHEN);
    visible.map(|character| if breaks(character) { ' ' } else { character }).collect()
}

/// Whether the text has letters of Hebrew, Arabic or a related script.
pub fn is_right_to_left(text: &str) -> bool {
    text.contains(
        |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const FONT: Font = Font::regular(10.0);

    #[test]
    fn both_weights_hold_latin_cyrillic_and_greek() {
        for weight in [Weight::Regular, Weight::Bold] {
            assert!("ÑẞŁỆЁЇΩΆᾧ".chars().all(|letter| weight.face().glyph_index(letter).is_some()));
            assert!(weight.face().glyph_index('猫').is_none());
        }
    }

    #[test]
    fn lines_break_at_spaces() {
        assert_eq!(FONT.wrap(" one  two\tsix ", FONT.width("one two s")), ["one two", "six"]);
        assert_eq!(FONT.wrap("one two\u{A0}six", FONT.width("one two s")), ["one", "two six"]);
    }

    #[test]
    fn a_word_wider_than_the_line_is_cut() {
        assert_eq!(FONT.wrap("1 2345678 9", FONT.width("000.")), ["1", "234", "567", "8 9"]);
        assert_eq!(FONT.wrap("किता", 1.0), ["कि", "ता"]);
    }

    #[test]
    fn text_after_the_last_line_is_cut() {
        assert_eq!(FONT.first_lines("11 22 33 44 55", FONT.width("00 00."), 2), ["11 22", "33…"]);
        assert_eq!(FONT.first_lines("11 22", FONT.width("00 00."), 1), ["11 22"]);
    }

    #[test]
    fn accents_are_joined_and_soft_hyphens_hidden() {
        assert_eq!(printable("an\u{303}o\u{AD}s"), "años");
    }
}
