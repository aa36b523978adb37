// Typing. Letters come from the field's text and not from key events, so that dead keys, input methods and
// on-screen keyboards all work.

const answerLetters = new Set(cells.map((cell) => cell.answer));

/** A dead key sends a lone accent, such as ˆ. Unicode calls some of those letters, but they fill no cell. */
const isLetter = (character) => answerLetters.has(character) || /[\p{Lu}\p{Ll}\p{Lo}\p{N}]/u.test(character);

/** Whether `character` belongs in the same cell as `letter`, as a Thai or Devanagari vowel sign does. */
function continues(letter, character) {
  const joined = letter + character;
  return Intl.Segmenter ? [...new Intl.Segmenter().segment(joined)].length === 1 : /\p{M}/u.test(character);
}

function type(characters) {
  for (const character of characters.normalize("NFC")) {
    const { lastTyped } = cursor;
    if (lastTyped?.letter && continues(lastTyped.letter, character)) {
      write(lastTyped, capital(lastTyped.letter + character));
    } else if (isLetter(character)) {
      enterLetter(capital(character));
    }
  }
}

/** An on-screen keyboard reports Backspace only if the field holds something to delete. */
const PADDING = " ";

/** While an input method composes text: a function that puts the word back as it was before. */
let undoComposition = null;

function resetField() {
  field.value = PADDING;
  field.setSelectionRange(PADDING.length, PADDING.length);
}

function takeText() {
  // A phone may compose a whole word. Each draft of it replaces the one before.
  undoComposition?.();
  if (field.value) type(field.value);
  else if (!undoComposition) erase();
}

field.addEventListener("compositionstart", () => {
  const start = cursor;
  const before = start.entry.cells.map((cell) => ({ ...cell }));
  undoComposition = () => {
    start.entry.cells.forEach((cell, index) => Object.assign(cell, before[index]));
    cursor = start;
  };
});

field.addEventListener("compositionend", () => {
  act(takeText);
  undoComposition = null;
  resetField();
});

field.addEventListener("input", () => {
  act(takeText);
  if (!undoComposition) resetField();
});

field.addEventListener("focus", resetField);

const focusField = () => field.focus({ preventScroll: true });

/** Ends a composition by leaving the field, so that its text stays in the word in which it was typed. */
function endComposition() {
  if (!undoComposition) return;
  field.blur();
  focusField();
}

const KEYS = {
  ArrowLeft: () => stepInGrid(0, -1),
  ArrowRight: () => stepInGrid(0, 1),
  ArrowUp: () => stepInGrid(-1, 0),
  ArrowDown: () => stepInGrid(1, 0),
  Home: () => select(cursor.entry.cells[0]),
  End: () => select(cursor.entry.cells.at(-1)),
  Enter: switchDirection,
  Backspace: erase,
  Delete: () => write(cursor.cell, ""),
  Escape: () => byId("check").focus(),
};

/** Before the first clue and after the last, Tab has its usual effect, so that the keyboard can leave the grid. */
function actionOf({ key, shiftKey }) {
  if (key !== "Tab") return KEYS[key];
  const entry = entries[entryIndexAfter(shiftKey ? -1 : 1)];
  return entry && (() => selectEntry(entry));
}

/** Space and Enter are not among these keys, because they press the button that has the focus. */
const writesInGrid = (key) => ["Backspace", "Dead", "Process"].includes(key) || (key.length === 1 && isLetter(key));

document.addEventListener("keydown", (event) => {
  if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  if (writesInGrid(event.key)) focusField();
  const action = document.activeElement === field && actionOf(event);
  if (!action) return;
  event.preventDefault();
  act(action);
});
