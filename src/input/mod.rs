//! Reading files: from bytes to text, and from text to rows. Every game's reader uses this.

mod articles;
mod document;
mod encoding;
mod exports;
mod files;
mod formats;
pub mod limits;
mod records;
mod stream;
pub mod text;
pub mod vocabulary;
mod workbook;

pub use articles::split_article;
pub use document::Document;
pub use encoding::{Decoding, Encoding};
#[cfg(any(target_family = "wasm", test))]
pub use files::Memory;
pub use files::{
    Allowed, AskUser, Changes, CtrlCPressed, EXAMPLES, FileSystem, Files, IsInterrupted, Location, OpenStdin,
    PathKind, Permissions, Replace, Request, extension, portable_name,
};
pub use records::{ColumnRole, Form, HasHeader, Known, Records, Row, Separator};
pub use stream::{PipedLines, TextStream};

/// Whether more than half of `items` pass `test`.
pub fn mostly<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    exceeds_ratio(items, test, 1)
}

/// Whether more than four fifths of `items` pass `test`.
pub fn nearly_all<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    exceeds_ratio(items, test, 4)
}

/// Whether more than `ratio` times as many items pass as fail. It stops as soon as the result is certain.
fn exceeds_ratio<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool, ratio: usize) -> bool {
    let items = items.into_iter();
    let max_count = items.size_hint().1.unwrap_or(usize::MAX);
    let (mut passed, mut failed) = (0, 0);
    for item in items {
        if test(item) {
            passed += 1
        } else {
            failed += 1
        }
        if max_count - failed <= failed * ratio || passed > (max_count - passed).saturating_mul(ratio) {
            break;
        }
    }
    passed > failed * ratio
}

/// The item, if there is exactly one.
pub fn only<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    items.next().filter(|_| items.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stopping_early_gives_the_same_result_as_counting() {
        for (count, bits) in (0..=10).flat_map(|count| (0..1_u32 << count).map(move |bits| (count, bits))) {
            let (passed, passes) = (bits.count_ones(), |index: u32| bits >> index & 1 == 1);
            assert_eq!(mostly(0..count, passes), passed * 2 > count);
            assert_eq!(nearly_all((0..12).filter(|index| *index < count), passes), passed * 5 > count * 4);
        }
    }
}
