//! What the pictures of all games share: their size, their title, their caption and their legend.

use crate::output::drawing::{Anchor, Drawing, Font, Ink, Path, Picture, Point};
use crate::output::{Locale, Message};

/// Where a picture will be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Beside the shell in the web page. The picture is small, has no title, and has parts to click.
    Panel {
        /// For a width of [`PANEL_WIDTH`].
        height: u16,
    },
    Slide,
    /// A slide, followed by any sheets that the game has for printing.
    Paper,
}

/// The width and the height of a sheet of A4 paper, in points.
pub const A4: (f64, f64) = (595.28, 841.89);

const PANEL_WIDTH: f64 = 640.0;
const CAPTION: Font = Font::regular(17.0).with_ink(Ink::QUIET);
const MAX_CAPTION_LINES: usize = 2;

impl Medium {
    /// For a picture that does not depend on the size of the page.
    pub const DEFAULT_PANEL: Self = Self::Panel { height: 480 };

    /// The panel whose height is `ratio` times its width, or the nearest one that suits the pictures.
    #[cfg(any(target_family = "wasm", test))]
    pub fn panel(ratio: f64) -> Self {
        Self::Panel { height: ((ratio * PANEL_WIDTH) as u16).clamp(400, 900) }
    }

    pub fn is_panel(self) -> bool {
        matches!(self, Self::Panel { .. })
    }

    /// The width and the height of the whole picture.
    fn size(self) -> (f64, f64) {
        if let Self::Panel { height } = self { (PANEL_WIDTH, height.into()) } else { (960.0, 540.0) }
    }

    /// The width and the height for which a game should lay out its drawing.
    pub fn drawing_size(self) -> (f64, f64) {
        let (width, height) = self.size();
        let (margins, room_for_text) = if self.is_panel() { (16.0, 40.0) } else { (56.0, 110.0) };
        (width - margins, height - room_for_text)
    }
}

/// A game's state, drawn.
pub struct Figure {
    /// It may have any size. It is scaled to fit the picture.
    pub drawing: Drawing,
    pub caption: Message,
    /// Further pages, for [`Medium::Paper`].
    pub sheets: Vec<Drawing>,
}

impl Figure {
    pub fn new(drawing: Drawing, caption: Message) -> Self {
        Self { drawing, caption, sheets: Vec::new() }
    }

    pub fn into_picture(self, title: &Message, medium: Medium, locale: Locale) -> Picture {
        const MAX_ENLARGEMENT: f64 = 1.5;
        let (title, (width, height)) = (locale.plain(title), medium.size());
        let margin = (width - medium.drawing_size().0) / 2.0;
        let mut page = Drawing::new(width, 0.7 * margin);
        if !medium.is_panel() {
            page.write_line(&title, Font::bold(26.0), margin);
        }
        for line in
            CAPTION.first_lines(&locale.plain(&self.caption), medium.drawing_size().0, MAX_CAPTION_LINES)
        {
            page.write(&line, CAPTION, Anchor::Start, Point::new(margin, page.height + CAPTION.size));
            page.height += CAPTION.line_height();
        }
        let top = page.height + 10.0;
        let (room_width, room_height) = (medium.drawing_size().0, height - 0.7 * margin - top);
        let scale =
            MAX_ENLARGEMENT.min(room_width / self.drawing.width).min(room_height / self.drawing.height);
        let drawing = self.drawing.scaled(scale);
        let corner = Point::new((width - drawing.width) / 2.0, top + (room_height - drawing.height) / 2.0);
        page.place(drawing, corner);
        page.height = height;
        Picture { title, locale, pages: std::iter::once(page).chain(self.sheets).collect() }
    }
}

/// One line that says what each colour means.
pub fn legend(keys: impl IntoIterator<Item = (Ink, Message)>, locale: Locale) -> Drawing {
    const FONT: Font = Font::regular(14.0);
    let mut legend = Drawing::new(0.0, 30.0);
    for (ink, text) in keys {
        let (text, corner) = (locale.plain(&text), Point::new(legend.width + 8.0, 13.0));
        legend.fill(Path::rounded(corner, 14.0, 14.0, 3.0), ink);
        legend.write(&text, FONT, Anchor::Start, corner.moved(20.0, 12.0));
        legend.width = corner.x + 28.0 + FONT.width(&text);
    }
    legend
}
