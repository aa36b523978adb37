//! Functions on words and lines that all readers share.

mod casing;
mod escape_codes;
mod keys;
mod letters;
mod tidy;

pub use casing::Casing;
pub use escape_codes::without_escape_codes;
pub use keys::{folded, name_key, nearest, strict_word_key, umlauts_written_out, word_key};
pub use letters::{
    has_word, is_digits, is_right_to_left, is_word_character, letters, mixes_alphabets, words,
};
pub use tidy::{is_invisible, tidy, unquoted, without_list_marker, without_remarks};
