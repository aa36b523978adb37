//! Lays a puzzle out on paper, for the PDF and the SVG alike.

use serde::Serialize;

use super::clues::{self, Clue};
use super::columns::ColumnFlow;
use super::grid::PaperGrid;
use super::{Options, Paper};
use crate::games::cross::puzzle::{Direction, Puzzle};
use crate::games::picture::A4;
use crate::output::drawing::{Anchor, Drawing, Font, Ink, Path, Pen, Picture, Point};
use crate::output::{Failure, Locale, msg};

// All lengths and font sizes are in points.

/// A photocopier cannot print close to the edge of the paper.
const MARGIN: f64 = 42.0;
const SPACE_ABOVE_GRID: f64 = 18.0;
const NAME_LINE_HEIGHT: f64 = 24.0;
const LABEL: Font = Font::regular(10.0);
const VERSION: Font = Font::bold(14.0);
const KEY_HEADING: Font = Font::regular(13.0);
const FOOTER: Font = Font::regular(8.0);

/// The largest side of a cell, and the font size of the clues.
#[derive(Clone, Copy, Serialize)]
pub struct Scale {
    cell: f64,
    text: f64,
}

/// The scales that are tried, from the largest to the smallest.
const SCALES: [Scale; 6] = [
    Scale { cell: 36.0, text: 11.0 },
    Scale { cell: 31.0, text: 10.5 },
    Scale { cell: 27.0, text: 10.0 },
    Scale { cell: 24.0, text: 9.5 },
    Scale { cell: 21.0, text: 9.0 },
    Scale { cell: 19.0, text: 8.5 },
];

/// A small puzzle may be printed even smaller, so that it fits on one sheet.
const ONE_SHEET_SCALES: [Scale; 2] = [Scale { cell: 17.0, text: 8.5 }, Scale { cell: 15.5, text: 8.0 }];
const MAX_WORDS_ON_ONE_SHEET: usize = 24;

impl Paper {
    /// The width and the height.
    fn size(self) -> (f64, f64) {
        match self {
            Paper::A4 => A4,
            Paper::Letter => (612.0, 792.0),
        }
    }
}

/// The pages of each version's worksheet, and then the keys if they are wanted.
pub fn document(versions: &[Puzzle], options: &Options) -> Result<Picture, Failure> {
    let (mut pages, mut keys) = (Vec::new(), Vec::new());
    for (puzzle, letter) in versions.iter().zip('A'..) {
        let typesetter = Typesetter::new(puzzle, options, (versions.len() > 1).then_some(letter))?;
        let (_, mut worksheet) = typesetter.best_worksheet();
        // The key has no page number, because the class does not get it.
        typesetter.add_page_numbers(&mut worksheet);
        pages.extend(worksheet);
        keys.extend(options.solution.then(|| typesetter.key()));
    }
    let is_mirrored = versions.iter().any(Puzzle::has_right_to_left_clues);
    let pages = pages
        .into_iter()
        .chain(keys)
        .map(|content| on_paper(content, options.paper).mirrored_if(is_mirrored))
        .collect();
    Ok(Picture { title: options.title(), locale: options.locale, pages })
}

/// The scale at which the worksheet is printed.
pub fn scale(puzzle: &Puzzle, options: &Options) -> Scale {
    let smallest = SCALES[SCALES.len() - 1];
    Typesetter::new(puzzle, options, None).map_or(smallest, |typesetter| typesetter.best_worksheet().0)
}

pub fn clue_columns(puzzle: &Puzzle) -> usize {
    const MAX_CLUES_IN_TWO_COLUMNS: usize = 30;
    if puzzle.entries.len() <= MAX_CLUES_IN_TWO_COLUMNS { 2 } else { 3 }
}

fn on_paper(content: Drawing, paper: Paper) -> Drawing {
    let (width, height) = paper.size();
    let mut page = Drawing::new(width, height);
    page.place(content, Point::new(MARGIN, MARGIN));
    page
}

/// Makes the pages of one version, in the `width` and `height` that the margins leave.
struct Typesetter<'a> {
    puzzle: &'a Puzzle,
    options: &'a Options,
    heading: Drawing,
    /// A label such as "Version B". It is empty if there is only one version.
    version: String,
    width: f64,
    height: f64,
}

impl<'a> Typesetter<'a> {
    fn new(puzzle: &'a Puzzle, options: &'a Options, version: Option<char>) -> Result<Self, Failure> {
        let (paper_width, paper_height) = options.paper.size();
        let (width, height) = (paper_width - 2.0 * MARGIN, paper_height - 2.0 * MARGIN);
        let label = |letter: char| options.locale.plain(&msg!("cross-export-version", letter = letter));
        let version = version.map(label).unwrap_or_default();
        let heading = heading(&options.title(), &version, width)?;
        Ok(Typesetter { puzzle, options, heading, version, width, height })
    }

    /// The worksheet with the fewest pages, at the largest scale that allows so few.
    fn best_worksheet(&self) -> (Scale, Vec<Drawing>) {
        let is_small = self.puzzle.entries.len() <= MAX_WORDS_ON_ONE_SHEET;
        let scales = SCALES.into_iter().chain(ONE_SHEET_SCALES.into_iter().filter(|_| is_small));
        let (mut best_scale, mut best_pages) = (SCALES[0], self.worksheet(SCALES[0]));
        for scale in scales.skip(1) {
            if best_pages.len() == 1 {
                break;
            }
            let pages = self.worksheet(scale);
            if pages.len() < best_pages.len() {
                (best_scale, best_pages) = (scale, pages);
            }
        }
        (best_scale, best_pages)
    }

    fn worksheet(&self, scale: Scale) -> Vec<Drawing> {
        let mut page = self.heading.clone();
        page.append(self.name_and_date());
        self.add_grid(&mut page, scale.cell, PaperGrid::empty);

        let font = Font::regular(scale.text);
        let mut flow = ColumnFlow::new(page, self.width, self.height);
        self.add_clues(&mut flow, font);
        if self.options.word_bank {
            flow.add_blocks(word_bank(self.puzzle, self.options.locale, font, self.width), 1);
        }
        flow.into_pages()
    }

    fn key(&self) -> Drawing {
        let mut page = self.heading.clone();
        page.write_line(&self.options.locale.plain(&msg!("cross-export-key")), KEY_HEADING, 0.0);
        self.add_grid(&mut page, SCALES[0].cell, PaperGrid::filled);
        page
    }

    fn name_and_date(&self) -> Drawing {
        // Each field reaches from one fraction of the page's width to another.
        let fields = [(msg!("cross-export-name"), 0.0, 0.66), (msg!("cross-export-date"), 0.7, 1.0)];
        let mut line = Drawing::new(0.0, NAME_LINE_HEIGHT);
        for (label, from, to) in fields {
            let label = self.options.locale.plain(&label);
            let [start, end] = [from, to].map(|share| Point::new(share * self.width, line.height));
            line.write(&label, LABEL, Anchor::Start, start);
            let ends = [start.moved(LABEL.width(&label) + 6.0, 1.0), end.moved(0.0, 1.0)];
            line.stroke(Path::through(ends), Pen::new(Ink::TEXT, 0.5));
        }
        line
    }

    fn add_grid(&self, page: &mut Drawing, max_side: f64, draw: fn(&PaperGrid<'a>) -> Drawing) {
        let top = page.height + SPACE_ABOVE_GRID;
        let grid = PaperGrid::fitted(self.puzzle, self.width, self.height - top, max_side);
        // The whole page is mirrored later if the clues need that.
        let drawing =
            draw(&grid).mirrored_if(self.puzzle.is_right_to_left() != self.puzzle.has_right_to_left_clues());
        page.place(drawing, Point::new((self.width - grid.width()) / 2.0, top));
    }

    /// Short lists stand side by side. Longer ones continue from one column to the next.
    fn add_clues(&self, flow: &mut ColumnFlow, font: Font) {
        let columns = clue_columns(self.puzzle);
        let width = flow.column_width(columns);
        let lists = clue_lists(self.puzzle, self.options.locale, font, width);
        if columns == lists.len() && lists.iter().all(|list| flow.fits(list)) {
            flow.add_columns(lists);
        } else {
            flow.add_blocks(lists.into_iter().flatten().collect(), columns);
        }
    }

    fn add_page_numbers(&self, pages: &mut [Drawing]) {
        let count = pages.len();
        if count > 1 {
            let position = Point::new(self.width / 2.0, self.height + 2.0 * FOOTER.size);
            for (page, number) in pages.iter_mut().zip(1..) {
                let footer = format!("{}   {number} / {count}", self.version);
                page.write(footer.trim_start(), FOOTER, Anchor::Middle, position);
            }
        }
    }
}

/// The title, with the version to its right. The longer a title is, the smaller its font.
fn heading(title: &str, version: &str, width: f64) -> Result<Drawing, Failure> {
    const SIZES_AND_MAX_LINES: [(f64, usize); 3] = [(22.0, 1), (17.0, 2), (12.0, 5)];
    // The extra fifth is the space between the title and the version.
    let title_width = width - 1.2 * VERSION.width(version);
    for (size, max_lines) in SIZES_AND_MAX_LINES {
        let (font, mut heading) = (Font::bold(size), Drawing::default());
        let lines = font.wrap(title, title_width);
        if lines.len() <= max_lines {
            lines.into_iter().for_each(|line| heading.write_line(&line, font, 0.0));
            if !version.is_empty() {
                heading.write(version, VERSION, Anchor::End, Point::new(width, size));
            }
            return Ok(heading);
        }
    }
    Err(Failure::new(msg!("cross-error-long-title")).fix(msg!("cross-error-long-title-fix")))
}

// The clues and the word bank are made of blocks. A block is a piece that stays together in one column.

/// A longer clue may go on in the next column, so no block is ever taller than a page.
const MAX_LINES_IN_BLOCK: usize = 6;

// These lengths are fractions of the font's size. Space goes below blocks and never above them, so that the
// tops of the columns line up.
const SPACE_AFTER_NUMBER: f64 = 0.6;
const SPACE_BELOW_CLUE: f64 = 0.35;
const SPACE_BELOW_LIST: f64 = 0.7;
const SPACE_BELOW_HEADING: f64 = 0.5;
const HEADING_SIZE: f64 = 1.2;
const BANK_WORD_SIZE: f64 = 0.9;
const BANK_WORD_GAP: f64 = 1.5;
const BANK_ROW_HEIGHT: f64 = 1.7;
const BANK_BASELINE: f64 = 1.1;

/// The blocks of the across clues, and those of the down clues.
fn clue_lists(puzzle: &Puzzle, locale: Locale, font: Font, width: f64) -> Vec<Vec<Drawing>> {
    let widest_number = Font::bold(font.size).width(&puzzle.numbers().len().to_string());
    let list = |(direction, clues): (Direction, Vec<Clue>)| {
        let blocks = clues.iter().flat_map(|clue| clue_blocks(clue, widest_number, font, width));
        let mut list = under_heading(&locale.plain(&direction.heading()), blocks, font, width);
        add_space_below(&mut list, SPACE_BELOW_LIST * font.size);
        list
    };
    clues::by_direction(puzzle).map(list).collect()
}

fn add_space_below(blocks: &mut [Drawing], space: f64) {
    if let Some(last) = blocks.last_mut() {
        last.height += space;
    }
}

fn clue_blocks(clue: &Clue, number_width: f64, font: Font, width: f64) -> Vec<Drawing> {
    let indent = number_width + SPACE_AFTER_NUMBER * font.size;
    let text = clue.entry.clue_with_lengths();
    let lines = font.wrap(&text, width - indent);
    let mut blocks = Vec::new();
    for (index, lines) in lines.chunks(MAX_LINES_IN_BLOCK).enumerate() {
        let mut block = Drawing::default();
        if index == 0 {
            let position = Point::new(number_width, font.size);
            block.write(&clue.number.to_string(), Font::bold(font.size), Anchor::End, position);
        }
        for line in lines {
            block.write_line(line, font, indent);
        }
        blocks.push(block);
    }
    add_space_below(&mut blocks, SPACE_BELOW_CLUE * font.size);
    blocks
}

/// Rows of words, in as many equal columns as the longest word allows.
fn word_bank(puzzle: &Puzzle, locale: Locale, clue_font: Font, width: f64) -> Vec<Drawing> {
    let font = Font::regular(BANK_WORD_SIZE * clue_font.size);
    let words = clues::word_bank(puzzle);
    let longest = words.iter().map(|word| font.width(word)).fold(0.0, f64::max);
    let words_in_a_row = (width / (longest + BANK_WORD_GAP * font.size)).floor().max(1.0);
    let rows = words.chunks(words_in_a_row as usize).map(|words| {
        let mut row = Drawing::new(0.0, BANK_ROW_HEIGHT * font.size);
        for (index, word) in words.iter().enumerate() {
            let position = Point::new(index as f64 * width / words_in_a_row, BANK_BASELINE * font.size);
            row.write(word, font, Anchor::Start, position);
        }
        row
    });
    under_heading(&locale.plain(&msg!("cross-export-word-bank")), rows, clue_font, width)
}

/// The heading joins the first block, so that it never stands alone at the bottom of a column.
fn under_heading(
    heading: &str,
    mut blocks: impl Iterator<Item = Drawing>,
    font: Font,
    width: f64,
) -> Vec<Drawing> {
    const UNDERLINE: Pen = Pen::new(Ink::TEXT, 0.6);
    let Some(first) = blocks.next() else { return Vec::new() };
    let mut headed = Drawing::default();
    headed.write_line(heading, Font::bold(HEADING_SIZE * font.size), 0.0);
    headed.stroke(Path::through([0.0, width].map(|x| Point::new(x, headed.height))), UNDERLINE);
    headed.height += SPACE_BELOW_HEADING * font.size;
    headed.append(first);
    std::iter::once(headed).chain(blocks).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::samples;

    fn pages(versions: &[Puzzle], options: &Options) -> Result<Vec<Drawing>, Failure> {
        Ok(document(versions, options)?.pages)
    }

    #[test]
    fn a_small_puzzle_takes_one_page_and_shows_no_answer() {
        let pages = pages(&[samples::ring()], &Options::default()).unwrap();
        assert_eq!(pages.len(), 1);
        assert_eq!(
            pages[0].texts().join("|"),
            "Crossword|Name|Date|1|2|3|\
             Across|1|It purrs (3)|3|Our boast (2,3)|Down|1|It moos (3)|2|Small child (3)"
        );
    }

    #[test]
    fn the_word_bank_follows_the_clues_and_the_key_has_its_own_page() {
        let options = Options { solution: true, word_bank: true, ..Options::default() };
        let pages = pages(&[samples::ring()], &options).unwrap();
        assert!(pages[0].texts().ends_with(&["Word bank", "CAT", "COW", "TOT", "WE TOP"]));
        assert_eq!(pages[1].texts().concat(), "CrosswordAnswer key123CATOOWETOP");
    }

    #[test]
    fn versions_are_labelled_and_their_keys_come_last() {
        let options = Options { solution: true, ..Options::default() };
        let pages = pages(&[samples::ring(), samples::ring()], &options).unwrap();
        assert_eq!(
            pages.iter().map(|page| page.texts()[1..3].join("|")).collect::<Vec<_>>(),
            ["Version A|Name", "Version B|Name", "Version A|Answer key", "Version B|Answer key"]
        );
    }

    #[test]
    fn clues_flow_over_numbered_pages_and_stay_whole_and_inside_the_margins() {
        let long_lists = [
            (samples::stripes(60, &"xx ".repeat(40)), 4800),
            (samples::single("OX", &"x".repeat(9000)), 9000),
        ];
        for ((puzzle, letters), paper) in long_lists.into_iter().zip([Paper::A4, Paper::Letter]) {
            let pages = pages(&[puzzle], &Options { paper, word_bank: true, ..Options::default() }).unwrap();
            assert!(pages[1].texts().contains(&format!("2 / {}", pages.len()).as_str()));
            assert_eq!(
                pages.iter().flat_map(Drawing::texts).collect::<String>().matches('x').count(),
                letters
            );

            let (width, height) = paper.size();
            for page in &pages {
                for label in page.labels().filter(|label| label.font != FOOTER) {
                    assert!(label.start().y <= height - MARGIN);
                    assert!(label.start().x + label.font.width(&label.text) <= width - MARGIN + 0.01);
                }
            }
        }
    }

    #[test]
    fn a_hebrew_word_starts_on_the_right_whatever_the_language_of_its_clue() {
        for (clue, is_clue_on_the_right) in [("Peace", false), ("ברכה", true)] {
            let options = Options { solution: true, ..Options::default() };
            let pages = pages(&[samples::single("שלום", clue)], &options).unwrap();
            let x = |page: usize, text| {
                pages[page].labels().find(|label| label.text.starts_with(text)).unwrap().start().x
            };
            assert!(x(1, "ש") > x(1, "ל"));
            assert_eq!(x(0, clue) > 300.0, is_clue_on_the_right);
        }
    }

    #[test]
    fn a_title_shrinks_to_fit_but_only_so_far() {
        let titled = |words| Options { title: Some("word ".repeat(words)), ..Options::default() };
        assert!(pages(&[samples::ring()], &titled(50)).is_ok());
        let error = pages(&[samples::ring()], &titled(500)).unwrap_err();
        assert_eq!(error.cause().id(), Some("cross-error-long-title"));
    }
}
