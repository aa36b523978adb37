//! Regular plurals. The irregular ones are in the files of known words.
//!
//! Where grammar allows several endings, all of them are accepted, because it is worse to refuse a right
//! plural than to accept a wrong one.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plurals {
    English,
    Italian,
    Spanish,
    German,
    Russian,
}

/// Endings of the singular, and the endings that may replace each of them. Both are separated by spaces,
/// and `+` stands for the singular's own ending. The first rule that fits a word is used.
type EndingRule = (&'static str, &'static str);

const ENGLISH: &[EndingRule] = &[
    ("ouse", "ice +s"),
    ("goose", "geese +s"),
    ("lf", "lves"),
    ("ay ey oy oo arch", "+s"),
    ("y", "ies"),
    ("s x z ch sh", "+es"),
    ("o", "+s +es"),
    ("", "+s"),
];

const ITALIAN: &[EndingRule] = &[
    ("cia", "ce cie"),
    ("gia", "ge gie"),
    ("ca", "che"),
    ("ga", "ghe"),
    ("co", "chi ci"),
    ("go", "ghi gi"),
    ("a", "e"),
    ("io o e", "i"),
];

const SPANISH: &[EndingRule] = &[("z", "ces"), ("a e i o u á é ó", "+s"), ("s x", "+es"), ("", "+es +s")];

const GERMAN: &[EndingRule] = &[
    ("e el er", "+ +n"),
    ("en", "+"),
    ("ai ei au", "+e +en"),
    ("a i o u y", "+s"),
    ("in", "+e +nen"),
    ("", "+e +en"),
];

const RUSSIAN: &[EndingRule] = &[
    ("ёнок", "ята"),
    ("онок", "ата онки"),
    ("ёк", "ьки йки ки"),
    ("ок ек", "ки +и"),
    ("ец", "цы ьцы +ы"),
    ("ёл", "лы +ы"),
    ("ень", "ени ни"),
    ("ей", "ьи еи"),
    ("ый", "ые"),
    ("ий", "ие ии ьи"),
    ("ой", "ые ие ои"),
    ("ая яя ое", "ые ие"),
    ("г к х ж ч ш щ", "+и"),
    ("а", "ы и"),
    ("я ь й", "и"),
    ("о", "а и"),
    ("е", "я"),
    ("и у ы э ю", "+"),
    ("", "+ы"),
];

/// In a name of several words, at most this many change. It limits the number of combinations.
const MAX_CHANGED_WORDS: usize = 3;

impl Plurals {
    /// The possible plurals of a name, in small letters.
    pub fn of(self, name: &str) -> Vec<String> {
        let name = name.to_lowercase();
        match self {
            Self::English => inflect(&name, ENGLISH),
            Self::German => {
                [with_umlaut(&name), name].iter().flat_map(|stem| inflect(stem, GERMAN)).collect()
            }
            Self::Italian => inflect_words(&name, ITALIAN),
            Self::Spanish => inflect_words(&name, SPANISH),
            Self::Russian => inflect_words(&name, RUSSIAN),
        }
    }
}

fn inflect(word: &str, rules: &[EndingRule]) -> Vec<String> {
    let apply = |&(singulars, plurals): &EndingRule| {
        let stem = singulars.split(' ').find_map(|ending| word.strip_suffix(ending))?;
        let plural = |ending: &str| match ending.strip_prefix('+') {
            Some(added) => format!("{word}{added}"),
            None => format!("{stem}{ending}"),
        };
        Some(plurals.split(' ').map(plural).collect())
    };
    rules.iter().find_map(apply).unwrap_or_default()
}

/// Each word of the name may change or stay: `orsi polari`, but `pesci spada`.
fn inflect_words(name: &str, rules: &[EndingRule]) -> Vec<String> {
    let mut plurals = vec![String::new()];
    for word in name.splitn(MAX_CHANGED_WORDS, [' ', '-']) {
        let mut forms = inflect(word, rules);
        forms.push(word.to_owned());
        plurals =
            plurals.iter().flat_map(|start| forms.iter().map(move |form| format!("{start}{form}"))).collect();
    }
    plurals
}

/// Puts an umlaut on the last `a`, `o`, `u` or `au`.
fn with_umlaut(word: &str) -> String {
    let Some(last) = word.rfind(['a', 'o', 'u']) else { return word.to_owned() };
    let (start, end) = word.split_at(last - usize::from(word[..=last].ends_with("au")));
    let umlaut = match &end[..1] {
        "a" => 'ä',
        "o" => 'ö',
        _ => 'ü',
    };
    format!("{start}{umlaut}{}", &end[1..])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::text::word_key;

    #[test]
    fn regular_plurals_are_made() {
        for (language, pairs) in [
            (
                Plurals::English,
                "fox foxes, fly flies, monkey monkeys, dormouse dormice, polar_bear polar_bears",
            ),
            (Plurals::Italian, "gatto gatti, mucca mucche, coniglio conigli, orso_polare orsi_polari"),
            (Plurals::Spanish, "león leones, avestruz avestruces, ñandú ñandúes, pez_espada peces_espada"),
            (Plurals::German, "Hund Hunde, Katze Katzen, Zebra Zebras, Elefant Elefanten, Hai Haie"),
            (
                Plurals::Russian,
                "кошка кошки, котёнок котята, щенок щенки, муравей муравьи, белый_медведь белые_медведи",
            ),
        ] {
            for (singular, plural) in pairs.split(", ").filter_map(|pair| pair.split_once(' ')) {
                let made = language.of(&singular.replace('_', " "));
                assert!(made.iter().any(|made| word_key(made) == word_key(plural)), "{plural}: {made:?}");
            }
        }
    }

    #[test]
    fn a_german_plural_may_have_an_umlaut() {
        for (singular, plural) in [("Maus", "mäuse"), ("Vogel", "vögel"), ("Kuh", "kühe")] {
            assert!(Plurals::German.of(singular).contains(&plural.to_owned()), "{plural}");
        }
    }

    #[test]
    fn other_endings_are_not_made() {
        assert_eq!([Plurals::English.of("dog"), Plurals::English.of("fly")], [["dogs"], ["flies"]]);
    }
}
