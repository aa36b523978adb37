//! Text inside XML and HTML.

/// Makes `text` safe between tags and inside an attribute's quotes, so that it is never read as markup.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            _ if is_allowed_in_xml(character) => escaped.push(character),
            _ => escaped.push(char::REPLACEMENT_CHARACTER),
        }
    }
    escaped
}

/// A single character outside this set makes an XML reader refuse the whole file.
fn is_allowed_in_xml(character: char) -> bool {
    matches!(character, '\t' | '\n' | '\r' | ' '..='\u{FFFD}' | '\u{10000}'..)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_becomes_text() {
        assert_eq!(escape(r#"<a b="c">'d' &lt;"#), "&lt;a b=&quot;c&quot;&gt;&#39;d&#39; &amp;lt;");
    }

    #[test]
    fn letters_of_any_script_pass_through() {
        assert_eq!(escape("año ёжик λέξη 🦀"), "año ёжик λέξη 🦀");
    }

    #[test]
    fn what_xml_forbids_is_replaced() {
        assert_eq!(escape("a\u{1b}b\u{FFFF}"), "a\u{FFFD}b\u{FFFD}");
    }
}
