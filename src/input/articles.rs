//! The articles that stand before a noun in a vocabulary list or in a player's word.

use super::text::has_word;

/// The articles of German, Spanish, Italian, French and English that are words of their own.
const ARTICLES: &str =
    "der die das ein eine el la los las un una unos unas il lo i gli le uno les une the a an";
/// The articles that are joined to their noun by an apostrophe.
const ELIDED_ARTICLES: &str = "l un";

/// The article as it is written, and the noun after it: `der Tisch`, `l'acqua` or `el/la artista`.
pub fn split_article(text: &str) -> Option<(&str, &str)> {
    let text = text.trim();
    let (end, separator) =
        text.char_indices().find(|&(_, sign)| sign.is_whitespace() || "'’".contains(sign))?;
    let (article, noun) = text.split_at(end + separator.len_utf8());
    let known = if separator.is_whitespace() { ARTICLES } else { ELIDED_ARTICLES };
    let is_article = text[..end].split('/').all(|word| has_word(known, &word.to_ascii_lowercase()));
    (is_article && noun.contains(char::is_alphabetic)).then(|| (article.trim_end(), noun.trim_start()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_article_is_split_from_its_noun() {
        for (text, article, noun) in [
            ("der Tisch", "der", "Tisch"),
            (" El  oso polar", "El", "oso polar"),
            ("l’acqua", "l’", "acqua"),
            ("un' oca", "un'", "oca"),
            ("der/die Angestellte", "der/die", "Angestellte"),
        ] {
            assert_eq!(split_article(text), Some((article, noun)));
        }
    }

    #[test]
    fn other_words_are_not_articles() {
        for text in ["die", "Dienst am Abend", "o'clock", "I'm", "l 5", "a 4", "der/sich Mann", "'tis", "/ x"]
        {
            assert_eq!(split_article(text), None, "{text}");
        }
    }
}
