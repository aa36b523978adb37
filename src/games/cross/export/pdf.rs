//! The printed pages as a PDF, with the letters that it uses embedded.

use krilla::Document;
use krilla::geom::{self, PathBuilder};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{LineCap, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::print::drawing::{Lines, Text};
use super::print::font::{Weight, printable};
use super::{Options, clues, library_failure, print, use_instead};
use crate::games::cross::puzzle::Puzzle;
use crate::input::text::is_right_to_left;
use crate::output::{Failure, Message, msg, quoted};

pub fn render(versions: &[Puzzle], options: &Options) -> Result<Vec<u8>, Failure> {
    // Every version has the same words and clues.
    versions.iter().take(1).try_for_each(|puzzle| check_letters(puzzle, options))?;
    let [regular, bold] = [Weight::Regular, Weight::Bold]
        .map(|weight| Font::new(weight.font_file().into(), 0).expect("the embedded font is valid"));
    let (width, height) = options.paper.size();
    let settings = PageSettings::from_wh(width, height).expect("paper has a size");

    let mut document = Document::new();
    let metadata = Metadata::new().title(options.title()).language(options.locale.code().into());
    document.set_metadata(metadata.creator("ludoteca".into()));
    for drawing in print::pages(versions, options)? {
        let mut page = document.start_page_with(settings.clone());
        let mut surface = page.surface();
        for lines in &drawing.lines {
            draw_lines(&mut surface, lines);
        }
        surface.set_stroke(None);
        for text in &drawing.texts {
            check_text(&text.content, text.style.weight, || msg!("cross-error-place-headings"))?;
            draw_text(&mut surface, text, if text.style.weight == Weight::Bold { &bold } else { &regular });
        }
    }
    document.finish().map_err(library_failure)
}

/// Refuses text that would be printed as empty boxes, or backwards.
fn check_letters(puzzle: &Puzzle, options: &Options) -> Result<(), Failure> {
    check_text(&options.title(), Weight::Bold, || msg!("cross-error-place-title"))?;
    for clue in clues::all(puzzle) {
        check_text(&clue.entry.clue, Weight::Regular, || clue.place())?;
        if options.solution || options.word_bank {
            check_text(&clue.entry.spelling, Weight::Regular, || clue.answer_place())?;
        }
    }
    Ok(())
}

/// `place` names the text in an error.
fn check_text(text: &str, weight: Weight, place: impl Fn() -> Message) -> Result<(), Failure> {
    if is_right_to_left(text) {
        return Err(use_instead(".html", msg!("cross-error-pdf-right-to-left", place = place())));
    }
    if let Some(missing) = printable(text).chars().find(|&character| weight.glyph(character).is_none()) {
        let (shown, code) = (quoted(&missing.to_string()), format!("U+{:04X}", u32::from(missing)));
        let cause = msg!("cross-error-pdf-character", place = place(), character = shown, code = code);
        return Err(use_instead(".html", cause));
    }
    Ok(())
}

fn draw_lines(surface: &mut Surface, lines: &Lines) {
    let mut path = PathBuilder::new();
    for [from, to] in &lines.segments {
        path.move_to(from.x, from.y);
        path.line_to(to.x, to.y);
    }
    if let Some(path) = path.finish() {
        let stroke = Stroke { width: lines.thickness, line_cap: LineCap::Square, ..Stroke::default() };
        surface.set_stroke(Some(stroke));
        surface.draw_path(&path);
    }
}

/// Each glyph records which bytes of the text it shows, so that the text can be selected and searched.
fn draw_text(surface: &mut Surface, text: &Text, font: &Font) {
    let glyph_at = |(offset, character): (usize, char)| {
        let glyph = text.style.weight.glyph(character)?;
        let bytes = offset..offset + character.len_utf8();
        Some(KrillaGlyph::new(GlyphId::new(glyph.id), glyph.advance, 0.0, 0.0, 0.0, bytes, None))
    };
    let glyphs: Vec<KrillaGlyph> = text.content.char_indices().filter_map(glyph_at).collect();
    let start = text.start();
    let start = geom::Point::from_xy(start.x, start.y);
    surface.draw_glyphs(start, &glyphs, font.clone(), &text.content, text.style.size, false);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::samples;

    #[test]
    fn latin_cyrillic_and_greek_make_a_small_file() {
        let options = Options { title: Some("Ñandú ẞ".into()), solution: true, ..Options::default() };
        let file = render(&[samples::single("ЁЖИК", "Σκαντζόχοιρος")], &options).unwrap();
        assert!(file.starts_with(b"%PDF-") && file.len() < 30_000);
    }

    #[test]
    fn a_letter_that_the_font_lacks_is_named_with_its_place() {
        let error = render(&[samples::single("CAT", "猫")], &Options::default()).unwrap_err();
        assert!(error.to_string().contains("the clue of 1 Across has \"猫\""), "{error}");
    }

    #[test]
    fn an_answer_needs_the_font_only_if_it_is_printed() {
        let puzzle = [samples::single("ねこ", "Cat")];
        assert!(render(&puzzle, &Options::default()).is_ok());
        assert!(render(&puzzle, &Options { word_bank: true, ..Options::default() }).is_err());
    }

    #[test]
    fn right_to_left_text_is_refused_rather_than_reversed() {
        let options = Options { title: Some("תשבץ".into()), ..Options::default() };
        let error = render(&[samples::ring()], &options).unwrap_err();
        assert!(error.to_string().contains("the title is written right to left"), "{error}");
    }
}
