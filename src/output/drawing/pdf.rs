//! A picture as PDF. The letters that it uses are embedded, and its text can be searched and copied.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use subsetter::GlyphRemapper;
use unicode_segmentation::UnicodeSegmentation;

use super::font::{Weight, is_right_to_left};
use super::{Drawing, Ink, Item, Label, Path, Pen, Picture, Point, Segment};
use crate::output::{Failure, msg, quoted};

/// Says that the codes in a text are the numbers of the font's glyphs.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

impl Picture {
    /// Refuses text that would be printed as empty boxes, or backwards.
    pub fn pdf(&self) -> Result<Vec<u8>, Failure> {
        let mut writer = Writer { pdf: Pdf::new(), next_id: Ref::new(1), subsets: BTreeMap::new() };
        let [catalog, info, page_tree] = writer.new_ids();
        let pages = self.pages.iter().map(|page| writer.page(page, page_tree));
        let pages = pages.collect::<Result<Vec<Ref>, Failure>>()?;
        let mut fonts = Vec::new();
        while let Some((weight, subset)) = writer.subsets.pop_first() {
            fonts.push((font_name(weight), writer.font(weight, &subset)?));
        }
        let mut pdf = writer.pdf;
        pdf.pages(page_tree).count(pages.len() as i32).kids(pages).resources().fonts().pairs(fonts);
        pdf.catalog(catalog).pages(page_tree).lang(TextStr(self.locale.code()));
        pdf.document_info(info).title(TextStr(&self.title)).creator(TextStr("ludoteca"));
        Ok(pdf.finish())
    }
}

struct Writer {
    pdf: Pdf,
    next_id: Ref,
    subsets: BTreeMap<Weight, Subset>,
}

/// The glyphs of a font that the pages use. They get new numbers, from 1.
#[derive(Default)]
struct Subset {
    numbers: GlyphRemapper,
    characters: BTreeMap<u16, char>,
}

impl Writer {
    fn new_ids<const N: usize>(&mut self) -> [Ref; N] {
        std::array::from_fn(|_| self.next_id.bump())
    }

    fn stream(&mut self, bytes: &[u8]) -> Result<Ref, Failure> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let compressed =
            encoder.write_all(bytes).and_then(|()| encoder.finish()).map_err(Failure::technical)?;
        let [id] = self.new_ids();
        self.pdf.stream(id, &compressed).filter(Filter::FlateDecode);
        Ok(id)
    }

    fn page(&mut self, drawing: &Drawing, page_tree: Ref) -> Result<Ref, Failure> {
        let (width, height) = (drawing.width as f32, drawing.height as f32);
        let mut content = Content::new();
        // A PDF measures from the bottom, so the page is turned over.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        for item in &drawing.items {
            match item {
                Item::Shape { path, fill, outline } => draw_shape(&mut content, path, *fill, *outline),
                Item::Label(label) => self.draw_label(&mut content, label)?,
                Item::GroupStart(_) | Item::GroupEnd => {}
            }
        }
        let (content, [id]) = (self.stream(&content.finish())?, self.new_ids());
        self.pdf.page(id).parent(page_tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(content);
        Ok(id)
    }

    fn draw_label(&mut self, content: &mut Content, label: &Label) -> Result<(), Failure> {
        let Label { text, font, .. } = label;
        // A single letter, as in a crossword's cell, has no direction.
        if is_right_to_left(text) && text.graphemes(true).count() > 1 {
            return Err(Failure::new(msg!("drawing-error-right-to-left", text = quoted(text))));
        }
        let (subset, mut codes) = (self.subsets.entry(font.weight).or_default(), Vec::new());
        for character in text.chars() {
            let glyph = font.weight.face().glyph_index(character).ok_or_else(|| missing(character, text))?;
            let number = subset.numbers.remap(glyph.0);
            subset.characters.insert(number, character);
            codes.extend(number.to_be_bytes());
        }
        let ([red, green, blue], [x, y]) = (channels(font.ink), coordinates(label.start()));
        content
            .set_fill_rgb(red, green, blue)
            .begin_text()
            .set_font(font_name(font.weight), font.size as f32);
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(&codes)).end_text();
        Ok(())
    }

    fn font(&mut self, weight: Weight, subset: &Subset) -> Result<Ref, Failure> {
        let (name, face) = (font_name(weight), weight.face());
        let file = subsetter::subset(weight.file(), 0, &subset.numbers).map_err(Failure::technical)?;
        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        subset.characters.iter().for_each(|(&number, &character)| characters.pair(number, character));
        let (file, characters) = (self.stream(&file)?, self.stream(&characters.finish())?);
        let [id, glyphs, descriptor] = self.new_ids();

        let mut font = self.pdf.type0_font(id);
        font.base_font(name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyphs).to_unicode(characters);
        font.finish();

        // A PDF measures glyphs in thousandths of the font's size.
        let widths = subset.characters.values().map(|&character| 1000.0 * weight.advance(character) as f32);
        let mut font = self.pdf.cid_font(glyphs);
        font.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        font.cid_to_gid_map_predefined(Name(b"Identity")).widths().consecutive(1, widths);
        font.finish();

        let length = |units: i16| 1000.0 * f32::from(units) / f32::from(face.units_per_em());
        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(length);
        let mut font = self.pdf.font_descriptor(descriptor);
        font.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top)).font_file2(file);
        font.ascent(length(face.ascender())).descent(length(face.descender()));
        // These are required, but a reader needs them only for a font that is not embedded.
        font.italic_angle(0.0).cap_height(length(face.ascender())).stem_v(0.0);
        Ok(id)
    }
}

/// The name of a subset must start with six capitals and a plus.
fn font_name(weight: Weight) -> Name<'static> {
    match weight {
        Weight::Regular => Name(b"LUDOTA+DejaVuSans"),
        Weight::Bold => Name(b"LUDOTB+DejaVuSans-Bold"),
    }
}

fn missing(character: char, text: &str) -> Failure {
    let (code, character) = (format!("U+{:04X}", u32::from(character)), quoted(&character.to_string()));
    Failure::new(msg!("drawing-error-character", text = quoted(text), character = character, code = code))
}

fn draw_shape(content: &mut Content, path: &Path, fill: Option<Ink>, outline: Option<Pen>) {
    if let Some([red, green, blue]) = fill.map(channels) {
        content.set_fill_rgb(red, green, blue);
    }
    if let Some(pen) = outline {
        let [red, green, blue] = channels(pen.ink);
        content.set_stroke_rgb(red, green, blue).set_line_width(pen.width as f32);
    }
    for segment in &path.0 {
        match *segment {
            Segment::Move(point) => content.move_to(point.x as f32, point.y as f32),
            Segment::Line(point) => content.line_to(point.x as f32, point.y as f32),
            Segment::Curve(points) => {
                let [[x1, y1], [x2, y2], [x, y]] = points.map(coordinates);
                content.cubic_to(x1, y1, x2, y2, x, y)
            }
            Segment::Close => content.close_path(),
        };
    }
    match (fill, outline) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
}

fn coordinates(point: Point) -> [f32; 2] {
    [point.x as f32, point.y as f32]
}

/// Red, green and blue, each from 0 to 1.
fn channels(ink: Ink) -> [f32; 3] {
    ink.channels().map(|channel| f32::from(channel) / 255.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Locale;
    use crate::output::drawing::Font;

    fn pdf_of(text: &str) -> Result<Vec<u8>, Failure> {
        let mut page = Drawing::new(200.0, 0.0);
        page.write_line(text, Font::regular(10.0), 0.0);
        page.write_line(text, Font::bold(10.0), 0.0);
        Picture { title: String::new(), locale: Locale::default(), pages: vec![page] }.pdf()
    }

    #[test]
    fn latin_cyrillic_and_greek_make_a_small_file() {
        let file = pdf_of("Ñandú ẞ ЁЖИК Σκαντζόχοιρος").unwrap();
        assert!(file.starts_with(b"%PDF-") && file.len() < 30_000);
    }

    #[test]
    fn text_that_cannot_be_printed_is_named() {
        let error = |text| pdf_of(text).unwrap_err().to_string();
        assert_eq!(error("a 猫"), "the font of the PDF cannot print \"猫\" (U+732B) in \"a 猫\"");
        assert_eq!(error("תשבץ"), "\"תשבץ\" is written from right to left, which the PDF cannot print");
    }
}
