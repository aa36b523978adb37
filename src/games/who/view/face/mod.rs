//! A character's face, with its colours and its drawing.
//!
//! The table decides all that a player can ask about. The name decides the rest, such as the nose and the
//! shirt, so that twins look different and a character always looks the same.

pub mod pixels;

use crate::games::random::Random;
use crate::games::who::meaning::{Appearance, Feature, HairColour, HairLength, Sex};
use crate::output::drawing::{Drawing, Group, Ink, Path, Pen, Point};

/// The width and the height of a drawn face. The outlines below use this square.
pub const SIDE: f64 = 100.0;

const DARK: Ink = Ink::rgb(0x2a2226);
const WHITE: Ink = Ink::rgb(0xffffff);
const LIPS: Ink = Ink::rgb(0xcf1f2d);
const LENS: Ink = Ink::rgb(0xe6f6ff);
const OUTLINE: Pen = Pen::new(DARK, 1.3);

const SKINS: [u32; 5] = [0xffdbbd, 0xfbd0b1, 0xf3bd96, 0xdba67c, 0xc48a60];
const BACKDROPS: [u32; 6] = [0xbfe0f7, 0xc5ecd3, 0xfde3b5, 0xfbd0dc, 0xdcd3f7, 0xb9ebe8];
/// No hair has one of these colours, so a hat is never taken for hair.
const CLOTHES: [u32; 6] = [0x2a6fd6, 0x1d9a62, 0x8a4fd1, 0xe0508f, 0x1798ab, 0x28468f];
const FRAMES: [u32; 3] = [0x1c46d8, 0x7a1fa8, 0x0a5c8f];

const FOREHEAD: &str = "M28 48 C28 28 38 21 50 21 C62 21 72 28 72 48";
const JAWS: [&str; 4] = [
    "C72 68 62 80 50 80 C38 80 28 68 28 48 Z",
    "C75 70 64 79 50 79 C36 79 25 70 28 48 Z",
    "L72 62 C72 76 60 81 50 81 C40 81 28 76 28 62 Z",
    "C72 66 59 81 50 81 C41 81 28 66 28 48 Z",
];
const SHIRT: &str = "M15 100 C16 89 30 85 43 83 L57 83 C70 85 84 89 85 100 Z";
const NECK: &str = "M43 74 L43 85 C46 92 54 92 57 85 L57 74 Z";
const NOSES: [&str; 4] = [
    "M50 53 C47 58 45 61 51 61",
    "M46.5 59 C48 62 52 62 53.5 59",
    "M47.5 55.5 C42 62.5 58 62.5 52.5 55.5",
    "M50.5 52 L54 60 L49 61.5",
];
const SMILES: [&str; 3] =
    ["M43 68 C46 73 54 73 57 68", "M44 70 C49 72.5 54 71.5 57.5 67.5", "M45.5 69 C48 72 52 72 54.5 69"];
const GRIN: &str = "M42.5 67.5 C47 68.5 53 68.5 57.5 67.5 C56 75.5 44 75.5 42.5 67.5 Z";
const PAINTED_LIPS: &str =
    "M43.5 68.5 C46 67 48 66.5 50 67.7 C52 66.5 54 67 56.5 68.5 C54 74 46 74 43.5 68.5 Z";
const BEARDS: [&str; 2] = [
    "M28 55 C25 78 37 91 50 91 C63 91 75 78 72 55 C69 68 62 75.5 50 75.5 C38 75.5 31 68 28 55 Z",
    "M28 55 C26 72 33 82 41 87 L43 85 L50 96 L57 85 L59 87 C67 82 74 72 72 55 C69 68 62 75.5 50 75.5 C38 75.5 31 68 28 55 Z",
];

// Of the next outlines only the left half is given.
const COLLARS: [&str; 4] = [
    "M43 82 L50 91 L41 96 L36 85 Z",
    "M50 93 L41 88.5 L41 97.5 Z",
    "M43 83 C45 89 48 90 50 91 C45 99 33 93 37 84.5 Z",
    "",
];
const BROWS: [&str; 3] =
    ["M36 44 C39 41.5 43 41.5 45.5 43.5", "M36 44.5 L45 42.5", "M36.5 43 C39 42 42 42.5 45 44"];
const LASHES: &str = "M38.5 49.5 L35.8 47.8 M38 51.3 L35.2 50.8";
const MOUSTACHES: [&str; 3] = [
    "M50 62.5 C44 59 38 62 34 69 C41 70 47 69 50 66 Z",
    "M50 62.5 C44 58.5 40 66 32.5 61 C33 71 46 71 50 66 Z",
    "M50 62 C42 60.5 37 63 36.5 73 C39 73 41 71 42 68 C45 67.5 48 67.5 50 67 Z",
];

const MENS_HAIR: [&str; 4] = [
    "M28 50 C19 30 31 13 50 13 C69 13 81 30 72 50 C70 44 68 39 66 32 C56 38 44 37 35 31 C32 38 30 44 28 50 Z",
    "M28 50 C21 37 24 25 31 20 C37 8 58 7 74 12 C72 16 71 19 71 21 C79 30 77 40 72 50 C70 44 69 38 67 33 C56 29 44 35 34 32 C31 38 30 44 28 50 Z",
    "M28 50 L22 35 L26 31 L24 21 L33 21 L36 11 L44 16 L52 8 L57 16 L68 12 L68 21 L77 23 L74 31 L78 35 L72 50 L68 34 L60 37 L55 31 L47 37 L42 31 L33 36 Z",
    "M27 50 C18 27 32 14 50 14 C68 14 82 27 73 50 L69 37 L58 35.5 L56 30 L54 35.5 C46 35 38 35.5 31 37 Z",
];
/// For women, and for everyone with long hair.
const FULL_HAIR: [&str; 3] = [
    "M22 56 C16 26 34 13 50 14 C66 13 84 26 78 56 L72 56 C70 42 57 38 50 27 C43 38 30 42 28 56 Z",
    "M22 56 C15 26 33 12 51 13 C68 12 85 26 78 56 L72 56 C71 46 68 37 63 29 C54 39 40 37 32 42 C30 46 29 50 28 56 Z",
    "M22 56 C16 26 32 13 50 13 C68 13 84 26 78 56 L72 56 L69 38 C58 35 42 35 31 38 L28 56 Z",
];
const HAIR_UNDER_HAT: &str = "M26 55 C18 46 20 35 27 30 L73 30 C80 35 82 46 74 55 C71 50 69 44 67 38.5 C56 41 44 41 33 38.5 C31 44 29 50 26 55 Z";
const SHORT_BACK: &str = "M23 40 C20 52 19 64 27 66 L73 66 C81 64 80 52 77 40 Z";
const LONG_BACKS: [&str; 2] = [
    "M24 39 C19 55 21 75 17 88 C30 95 70 95 83 88 C79 75 81 55 76 39 Z",
    "M24 39 C16 48 23 55 18 63 C12 72 21 76 17 84 C15 93 30 95 50 92 C70 95 85 93 83 84 C79 76 88 72 82 63 C77 55 84 48 76 39 Z",
];
/// The centres of the curls on the left side.
const CURLS: [(f64, f64); 7] =
    [(25.0, 43.0), (25.0, 33.0), (31.0, 23.0), (36.0, 29.0), (39.0, 18.0), (45.0, 26.0), (50.0, 16.0)];
const SHINE: &str = "M39 30 C42 27 45 26 48 26";

/// Each has a part in the hat's colour, and a white trimming.
const HATS: [[&str; 2]; 4] = [
    [
        "M28 31 C25 2 75 2 72 31 Z M15 31 C30 28 70 28 85 31 C84 37.5 16 37.5 15 31 Z",
        "M28.3 24 L71.7 24 L72 29.3 L28 29.3 Z",
    ],
    [
        "M25 29 C23 4 77 4 75 29 Z",
        "M23 26 L77 26 L78 35 L22 35 Z M50 12 C42 12 43 2.5 50 2.5 C57 2.5 58 12 50 12 Z",
    ],
    ["M24 34 C22 2 77 2 76 32 Z", "M23 31 C45 26 76 25 92 35 C70 38.5 45 33 23 36 Z"],
    [
        "M28 31 L32 8 C42 13 58 13 68 8 L72 31 Z M12 26 C22 32 78 32 88 26 C86 39 14 39 12 26 Z",
        "M29.2 24 L70.8 24 L71.8 30 L28.2 30 Z",
    ],
];

pub struct Face {
    appearance: Appearance,
    skin: Ink,
    pub backdrop: Ink,
    shirt: Ink,
    hat: Ink,
    frames: Ink,
    /// The choices between outlines come from here.
    random: Random,
}

impl Face {
    pub fn new(name: &str, appearance: Appearance) -> Self {
        let mut random = Random::new(0, name);
        let mut ink = |palette: &[u32]| Ink::rgb(palette[random.below(palette.len())]);
        let (skin, backdrop, frames) = (ink(&SKINS), ink(&BACKDROPS), ink(&FRAMES));
        Self { appearance, skin, backdrop, frames, shirt: ink(&CLOTHES), hat: ink(&CLOTHES), random }
    }

    fn hair(&self) -> Ink {
        Ink::rgb(match self.appearance.hair_colour {
            Some(HairColour::Black) => 0x26252d,
            Some(HairColour::Red) => 0xee5a17,
            Some(HairColour::Blond) => 0xf9d22e,
            Some(HairColour::Brown) | None => 0x7d4c26,
            Some(HairColour::White) => 0xfafafa,
            Some(HairColour::Grey) => 0xa6a8ad,
        })
    }

    fn is_woman(&self) -> bool {
        self.appearance.sex == Some(Sex::Woman)
    }

    fn has_long_hair(&self) -> bool {
        self.appearance.hair_length.map_or(self.is_woman(), |length| length == HairLength::Long)
    }

    /// Whether the hair covers the ears.
    fn has_full_hair(&self) -> bool {
        self.has_long_hair() || self.is_woman() && !self.appearance.bald
    }

    fn choose<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len())]
    }

    /// `group_of` says what a click on a feature does.
    pub fn drawing(mut self, group_of: &dyn Fn(Feature) -> Group) -> Drawing {
        let Appearance { glasses, hat, moustache, beard, bald, .. } = self.appearance;
        let (mut drawing, hair) = (Drawing::new(SIDE, SIDE), self.hair());
        let add_feature = |drawing: &mut Drawing, feature, path, ink| {
            drawing.group(group_of(feature), |drawing| add_outlined(drawing, path, ink));
        };
        if self.has_long_hair() {
            add_feature(&mut drawing, Feature::HairLength, Path::parse(self.choose(&LONG_BACKS)), hair);
        } else if self.has_full_hair() {
            add_outlined(&mut drawing, Path::parse(SHORT_BACK), hair);
        }
        drawing
            .group(group_of(Feature::Sex), |drawing| add_outlined(drawing, Path::parse(SHIRT), self.shirt));
        self.add_head(&mut drawing);
        if beard {
            add_feature(&mut drawing, Feature::Beard, Path::parse(self.choose(&BEARDS)), hair);
        }
        self.add_mouth(&mut drawing);
        if moustache {
            add_feature(
                &mut drawing,
                Feature::Moustache,
                both_sides(Path::parse(self.choose(&MOUSTACHES))),
                hair,
            );
        }
        if bald && !hat {
            drawing.group(group_of(Feature::Bald), |drawing| {
                drawing.fill(Path::circle(Point::new(50.0, 33.0), 11.0), self.skin);
                drawing.stroke(Path::parse(SHINE), Pen::new(WHITE, 2.2));
            });
        }
        add_feature(&mut drawing, Feature::HairColour, self.front_hair(), hair);
        if glasses {
            drawing.group(group_of(Feature::Glasses), |drawing| self.add_glasses(drawing));
        } else {
            self.add_eyes(&mut drawing);
        }
        if hat {
            let [body, trimming] = self.choose(&HATS).map(Path::parse);
            drawing.group(group_of(Feature::Hat), |drawing| {
                add_outlined(drawing, body, self.hat);
                add_outlined(drawing, trimming, WHITE);
            });
        }
        drawing
    }

    /// The head with the neck, the ears, the cheeks, the eyebrows and the nose.
    fn add_head(&mut self, drawing: &mut Drawing) {
        add_outlined(drawing, Path::parse(NECK), self.skin);
        add_outlined(drawing, both_sides(Path::parse(self.choose(&COLLARS))), WHITE);
        if !self.has_full_hair() {
            let ear = Path::circle(Point::new(27.0, 55.0), self.choose(&[3.8, 4.5, 5.2]));
            add_outlined(drawing, both_sides(ear), self.skin);
        }
        add_outlined(drawing, Path::parse(&format!("{FOREHEAD} {}", self.choose(&JAWS))), self.skin);
        drawing.fill(both_sides(Path::circle(Point::new(36.5, 61.5), 4.2)), self.skin.mixed(LIPS, 0.2));
        let brow = Pen::new(self.hair().mixed(DARK, 0.5), if self.is_woman() { 1.3 } else { 2.2 });
        drawing.stroke(both_sides(Path::parse(self.choose(&BROWS))), brow);
        drawing.stroke(Path::parse(self.choose(&NOSES)), OUTLINE);
    }

    fn add_mouth(&mut self, drawing: &mut Drawing) {
        match (self.is_woman(), self.choose(&[true, false, false])) {
            (true, true) => drawing.fill_and_stroke(Path::parse(GRIN), WHITE, Pen::new(LIPS, 2.0)),
            (true, false) => drawing.fill(Path::parse(PAINTED_LIPS), LIPS),
            (false, true) => drawing.fill_and_stroke(Path::parse(GRIN), WHITE, OUTLINE),
            (false, false) => drawing.stroke(Path::parse(self.choose(&SMILES)), Pen::new(DARK, 1.6)),
        }
    }

    fn add_eyes(&mut self, drawing: &mut Drawing) {
        // Wide eyes may look to one side. The others are only dots.
        let (is_wide, gaze) =
            self.choose(&[(false, 0.0), (false, 0.0), (true, 0.0), (true, -1.2), (true, 1.2)]);
        for eye in [41.0, 59.0].map(|x| Point::new(x, 51.5)) {
            if is_wide {
                drawing.fill_and_stroke(Path::circle(eye, 3.9), WHITE, Pen::new(DARK, 0.7));
            }
            drawing.fill(Path::circle(eye.moved(gaze, 0.0), 2.6), DARK);
            drawing.fill(Path::circle(eye.moved(gaze + 0.9, -0.9), 0.85), WHITE);
        }
        if self.is_woman() {
            drawing.stroke(both_sides(Path::parse(LASHES)), Pen::new(DARK, 1.1));
        }
    }

    fn add_glasses(&mut self, drawing: &mut Drawing) {
        let (pen, (height, radius)) = (Pen::new(self.frames, 2.3), self.choose(&[(15.0, 7.5), (12.0, 3.5)]));
        drawing.stroke(both_sides(Path::parse("M27 49 L33 50 M47 50.5 L50 49.5")), pen);
        let lens = Path::rounded(Point::new(32.8, 51.5 - height / 2.0), 15.0, height, radius);
        drawing.fill_and_stroke(both_sides(lens), LENS, pen);
        self.add_eyes(drawing);
    }

    fn front_hair(&mut self) -> Path {
        let curls = |centres: &[(f64, f64)], radius| {
            // A mirrored circle runs the other way round, and would cut a hole where it covers another.
            let centres = centres.iter().flat_map(|&(x, y)| [Point::new(x, y), Point::new(SIDE - x, y)]);
            centres.map(|centre| Path::circle(centre, radius)).collect()
        };
        let is_curly = self.choose(&[true, false, false, false]);
        let is_full = self.has_full_hair();
        match self.appearance {
            Appearance { bald: true, .. } => curls(&[(27.5, 38.5), (24.5, 43.0), (26.0, 47.5)], 4.3),
            Appearance { hat: true, .. } => Path::parse(HAIR_UNDER_HAT),
            _ if is_curly => curls(&CURLS, 7.0),
            _ => Path::parse(self.choose(if is_full { &FULL_HAIR } else { &MENS_HAIR })),
        }
    }
}

/// Fills a path, and draws a line only around the outside of all its shapes together.
fn add_outlined(drawing: &mut Drawing, path: Path, ink: Ink) {
    drawing.stroke(path.clone(), Pen::new(DARK, 2.4));
    drawing.fill(path, ink);
}

/// The left half of a face's feature, with its mirror image.
fn both_sides(left: Path) -> Path {
    [left.clone().mirrored(SIDE), left].into_iter().collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::who::reader::BuiltIn;
    use crate::output::{Colour, Text};

    #[test]
    fn all_built_in_faces_differ_even_those_of_twins() {
        let table = BuiltIn::Italian.table();
        let face =
            |character: usize| Face::new(&table.names[character], table.appearance(character).unwrap());
        let drawn = |character| format!("{:?}", face(character).drawing(&|_| Group::Plain));
        assert_eq!((0..24).map(drawn).collect::<BTreeSet<_>>().len(), 24);
    }

    #[test]
    fn the_pixels_show_every_feature_whatever_the_others_are() {
        let pixels = |bits: u8| {
            let [glasses, hat, moustache, beard, bald, is_woman, is_long] =
                std::array::from_fn(|bit| bits >> bit & 1 == 1);
            let sex = Some(if is_woman { Sex::Woman } else { Sex::Man });
            let hair_length = Some(if is_long { HairLength::Long } else { HairLength::Short });
            let appearance =
                Appearance { sex, hair_colour: None, hair_length, glasses, hat, moustache, beard, bald };
            Text::join(Face::new("Al", appearance).pixels(), "\n").paint(Colour::On)
        };
        assert_eq!((0..128).map(pixels).collect::<BTreeSet<_>>().len(), 128);
    }
}
