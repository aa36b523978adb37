//! The commands that load, show and edit a word list.

use std::sync::Arc;

use super::{current, find_word};
use crate::command::{Argument, parameters};
use crate::games::chain::list::{Edit, MAX_WORD_CHARACTERS, Source, WordList, can_be_word};
use crate::games::chain::play::Play;
use crate::games::chain::reader::{self, Numbers, ReadOptions};
use crate::games::chain::spelling::{Accents, DEFAULT_SKIP, Endings, letters};
use crate::games::chain::view::lists::{Edited, Loaded, Unused};
use crate::games::chain::{Chain, vocabulary};
use crate::games::{Context, Played, Step};
use crate::input::Encoding;
use crate::input::text::tidy;
use crate::output::{Failure, Message, msg, quoted};

parameters! {
    pub struct Load {
        file: Argument = file(),
        column: Option<Argument> = named(text("NAME").suggesting([reader::EVERY_CELL])),
        accents: Accents = named(choice()).default(Accents::Ignore),
        numbers: Option<Numbers> = named(choice()),
        skip: Option<Argument> = named(text("LETTERS")).help(msg!("chain-help-skip")),
        encoding: Option<Encoding> = encoding(),
    }
}

pub fn load(_: &Chain, args: Load, context: &mut Context) -> Played<Chain> {
    let document = context.open(&args.file, args.encoding)?;
    let options = ReadOptions { column: args.column.as_ref(), accents: args.accents, numbers: args.numbers };
    let words = reader::read_words(&document, options, &mut context.notes)?;
    let skip = args.skip.map_or_else(|| DEFAULT_SKIP.to_owned(), |skip| skip.text);
    let source = Source::File(document.file_name().to_owned());
    let list = Arc::new(WordList::new(source, words, Endings { skip, lenient: false }, Vec::new()));
    Step::to(Chain { loaded: Some(Arc::clone(&list)), ..Chain::default() }, Loaded { list })
}

parameters! {
    pub struct ShowWords {
        letter: Option<Argument> = optional(text("LETTER")),
    }
}

pub fn words(chain: &Chain, args: ShowWords, _: &mut Context) -> Played<Chain> {
    let position = current(chain)?.position();
    let letter = args.letter.map(|letter| read_letter(&position.list, &letter)).transpose()?;
    let starting_with =
        |letter| Some(position.unused_starting_with(position.list.find_letter(letter)?).to_vec());
    let words = match &letter {
        Some(letter) => starting_with(letter).unwrap_or_default(),
        None => position.unused(),
    };
    Step::stay(Unused { list: position.list, words, letter })
}

fn read_letter(list: &WordList, typed: &Argument) -> Result<String, Failure> {
    let key = list.rules().key(&typed.text);
    match letters(&key).collect::<Vec<_>>()[..] {
        [letter] => Ok(letter.to_owned()),
        // A digit is one character, and no word starts with it.
        [] if key.chars().count() == 1 => Ok(key.clone()),
        _ => {
            Err(typed.failure(msg!("chain-error-not-one-letter")).fix(msg!("chain-error-not-one-letter-fix")))
        }
    }
}

parameters! {
    pub struct OneWord {
        word: Argument = rest(text("WORD")),
    }
}

pub fn add(chain: &Chain, OneWord { word }: OneWord, _: &mut Context) -> Played<Chain> {
    let list = current(chain)?.list;
    let spelling = tidy(&word.text).into_owned();
    if !can_be_word(&spelling) {
        let cause = msg!("chain-error-not-a-word", word = quoted(&spelling));
        return Err(word.failure(cause).fix(msg!("chain-error-not-a-word-fix", most = MAX_WORD_CHARACTERS)));
    }
    if let Some(listed) = list.find(&spelling) {
        return Err(word.failure(msg!("chain-error-already-listed", word = quoted(list.spelling(listed)))));
    }
    let done = msg!("chain-added", word = quoted(&spelling));
    edit(chain, &list, &Edit::Add(spelling), done)
}

/// Another name or a plural removes the word that it stands for.
pub fn remove(chain: &Chain, OneWord { word }: OneWord, _: &mut Context) -> Played<Chain> {
    let list = current(chain)?.list;
    let form = find_word(&list, &word, "chain remove ", msg!("chain-error-not-listed-fix"))?;
    let form = vocabulary::exact(&list, &form.headword).unwrap_or(form);
    let becomes_empty = |other: &Arc<WordList>| {
        other.source == list.source && other.len() == 1 && other.find_key(&form.key).is_some()
    };
    if becomes_empty(&list) || chain.loaded.as_ref().is_some_and(becomes_empty) {
        return Err(word.failure(msg!("chain-error-last-word")).fix(msg!("chain-error-last-word-fix")));
    }
    edit(chain, &list, &Edit::Remove(form.key), msg!("chain-removed", word = quoted(&form.spelling)))
}

/// Edits the list of the game, and the user's own list if the game is played on that.
/// A theme is never changed. Its edited copy becomes the user's own list if there is none yet.
fn edit(chain: &Chain, list: &Arc<WordList>, edit: &Edit, done: Message) -> Played<Chain> {
    let edited = Arc::new(list.edited(edit));
    let loaded = match &chain.loaded {
        Some(loaded) if loaded.source != list.source => Arc::clone(loaded),
        // The game has other options than the loaded list, such as `skip=`.
        Some(loaded) if !Arc::ptr_eq(loaded, list) => Arc::new(loaded.edited(edit)),
        _ => Arc::clone(&edited),
    };
    let is_kept = loaded.source == list.source;
    let play = chain.play.clone().map(|play| Play { list: Arc::clone(&edited), ..play });
    let next = Chain { loaded: Some(loaded), play: play.clone(), at_menu: false };
    Step::to(next, Edited { done, list: edited, is_kept, play })
}
