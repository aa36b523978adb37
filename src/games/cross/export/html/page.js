// The puzzle and the player's letters.

const byId = (id) => document.getElementById(id);
const settings = document.body.dataset;

const cells = [...document.querySelectorAll("#grid .cell")].map((element) => ({
  element,
  row: Number(element.dataset.row),
  col: Number(element.dataset.col),
  answer: String.fromCodePoint(...element.dataset.codes.split(" ").map(Number)),
  letter: "",
  isRevealed: false,
  isMarkedWrong: false,
  /** The entries that pass through this cell, by direction. */
  entries: {},
}));

const cellsByPosition = new Map(cells.map((cell) => [`${cell.row},${cell.col}`, cell]));
const cellAt = (row, col) => cellsByPosition.get(`${row},${col}`);

const entries = [...document.querySelectorAll("#clues li")].map((element) => {
  const { row, col, direction, length, name } = element.dataset;
  const [down, right] = direction === "across" ? [0, 1] : [1, 0];
  const cellAfter = (_, steps) => cellAt(Number(row) + steps * down, Number(col) + steps * right);
  const clue = element.querySelector("span").textContent;
  const entry = { element, direction, name, clue, cells: Array.from({ length }, cellAfter) };
  for (const cell of entry.cells) cell.entries[direction] = entry;
  return entry;
});

// Letters

/** A letter whose capital is two letters, such as ß, stays as it is. */
function capital(letter) {
  const upper = letter === "ẞ" ? "ß" : letter.toLocaleUpperCase(settings.casing);
  return (upper.length === letter.length ? upper : letter).normalize("NFC");
}

/** The letters that count as accented although Unicode cannot split them into a letter and a mark. */
const PLAIN_LETTERS = { Ё: "Е", Ø: "O", Ł: "L", Đ: "D" };

/** Only Latin and Greek letters have accents. In other scripts a mark makes a different letter, such as Й. */
function withoutAccents(letter) {
  const hasAccents = /^[\p{Script=Latin}\p{Script=Greek}]/u.test(letter);
  const plain = hasAccents ? letter.normalize("NFD").replace(/\p{M}/gu, "") : letter;
  return PLAIN_LETTERS[plain] ?? plain;
}

function isRight({ letter, answer }) {
  return settings.accents === "strict" ? letter === answer : withoutAccents(letter) === withoutAccents(answer);
}

function write(cell, letter, isRevealed = false) {
  if (cell.letter !== letter) Object.assign(cell, { letter, isRevealed, isMarkedWrong: false });
}

// Keeping the letters. A browser may refuse to store anything, and the page then works without it.

const STORAGE_KEY = `ludoteca-crossword-${settings.puzzle}`;

/** What this tab has last read or written. If the storage holds something else, another tab has changed it. */
let lastStored = null;

function storeLetters() {
  try {
    const letters = JSON.stringify(cells.map((cell) => [cell.letter, cell.isRevealed]));
    localStorage.setItem(STORAGE_KEY, letters);
    lastStored = letters;
  } catch {
    // The letters last until the page is closed.
  }
}

function restoreLetters() {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    if (stored === lastStored) return;
    lastStored = stored;
    JSON.parse(stored).forEach(([letter, isRevealed], index) => write(cells[index], letter, isRevealed));
  } catch {
    // The grid stays as it is.
  }
}

// The cursor: the cell that takes the next letter, and the entry along which it moves.

/**
 * Every move replaces the whole object. `wasTapped` is true if a click or a tap chose the cell.
 * `lastTyped` is the cell that took the last letter, if the cursor moved here by typing.
 * `isPastEnd` is true if that was the last cell of the word, where the cursor then stays.
 */
let cursor = { entry: entries[0], cell: entries[0].cells[0] };

function select(cell, direction = cursor.entry.direction) {
  cursor = { cell, entry: cell.entries[direction] ?? Object.values(cell.entries)[0] };
}

function selectEntry(entry) {
  cursor = { entry, cell: entry.cells[0] };
}

const entryIndexAfter = (steps) => entries.indexOf(cursor.entry) + steps;

function switchDirection() {
  select(cursor.cell, cursor.entry.direction === "across" ? "down" : "across");
}

/** The first tap on a cell selects it, even if the cursor is already there. The second switches the direction. */
function tap(cell) {
  if (cell === cursor.cell && cursor.wasTapped) switchDirection();
  else select(cell);
  cursor = { ...cursor, wasTapped: true };
}

function stepInWord(steps) {
  const { entry, cell } = cursor;
  select(entry.cells[entry.cells.indexOf(cell) + steps] ?? cell);
}

const longestSide = Math.max(...cells.map((cell) => Math.max(cell.row, cell.col)));

/** Moves to the nearest cell in a straight line, over any gap. */
function stepInGrid(down, right) {
  let next;
  for (let distance = 1; !next && distance <= longestSide; distance++) {
    next = cellAt(cursor.cell.row + distance * down, cursor.cell.col + distance * right);
  }
  select(next ?? cursor.cell, down ? "down" : "across");
}

/** A letter that is typed past the end of a word is dropped. */
function enterLetter(letter) {
  const { cell, isPastEnd } = cursor;
  if (isPastEnd) return;
  write(cell, letter);
  stepInWord(1);
  cursor = { ...cursor, lastTyped: cell, isPastEnd: cursor.cell === cell };
}

function eraseHere() {
  select(cursor.cell);
  write(cursor.cell, "");
}

function erase() {
  if (!cursor.cell.letter) stepInWord(-1);
  eraseHere();
}

// Showing the letters and the cursor, and scrolling to them.

/** An invisible text field. It lies on the cursor's cell and receives all typing. */
const field = byId("field");

/** A text in the page's language, with each `{name}` in it replaced by that value. */
function text(id, values = {}) {
  return byId("texts").getAttribute(`data-${id}`).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function setText(element, content) {
  // A screen reader repeats a live region whenever it is written to.
  if (element.textContent !== content) element.textContent = content;
}

/** Text that keeps its own direction inside a sentence. */
const isolated = (content) => `\u2068${content}\u2069`;

function showCells() {
  for (const cell of cells) {
    setText(cell.element.querySelector("span"), cell.letter);
    cell.element.classList.toggle("wrong", cell.isMarkedWrong);
    cell.element.classList.toggle("revealed", cell.isRevealed);
    cell.element.classList.toggle("in-word", cursor.entry.cells.includes(cell));
    cell.element.classList.toggle("cursor", cell === cursor.cell);
  }
}

function showClues() {
  for (const entry of entries) {
    entry.element.classList.toggle("current", entry === cursor.entry);
    entry.element.classList.toggle("filled", entry.cells.every((cell) => cell.letter));
  }
  // A long clue makes the bar taller. Scrolling by as much keeps the grid still under the player's finger.
  const gridTop = () => byId("grid").getBoundingClientRect().top;
  const before = gridTop();
  setText(byId("current-clue"), `${cursor.entry.name}: ${isolated(cursor.entry.clue)}`);
  scrollBy(0, gridTop() - before);
}

function showField() {
  const { entry, cell } = cursor;
  const filled = cell.isMarkedWrong ? "cell-wrong" : "cell-filled";
  field.ariaLabel = text(cell.letter ? filled : "cell-empty", {
    entry: entry.name,
    position: entry.cells.indexOf(cell) + 1,
    length: entry.cells.length,
    letter: cell.letter,
  });
  field.style.setProperty("--row", cell.row);
  field.style.setProperty("--col", cell.col);
}

function showStatus(message) {
  const isComplete = cells.every(isRight);
  const hasRevealed = cells.some((cell) => cell.isRevealed);
  const isSolved = isComplete && !hasRevealed;
  document.body.classList.toggle("has-revealed", hasRevealed);
  document.body.classList.toggle("solved", isSolved);
  const progress = cells.every((cell) => cell.letter) ? text("full") : "";
  setText(byId("status"), isComplete ? text(isSolved ? "solved" : "revealed") : (message ?? progress));
}

function show(message) {
  // The finished grid shows the accents that the player was allowed to leave out.
  if (cells.every(isRight)) cells.forEach((cell) => write(cell, cell.answer));
  showStatus(message);
  showCells();
  showClues();
  showField();
}

/** How far to scroll so that `box` lies between `top` and `bottom`. If it is too tall, its top is shown. */
const distanceToShow = (box, top, bottom) => Math.min(box.top - top, Math.max(0, box.bottom - bottom));

function scrollToCell({ element }) {
  const MARGIN = 6;
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  // The clue bar and the word bank stay on the screen, and may cover the cell.
  const top = byId("clue-bar").getBoundingClientRect().bottom + MARGIN;
  const bottom = byId("aids").getBoundingClientRect().top - MARGIN;
  scrollBy(0, distanceToShow(element.getBoundingClientRect(), top, bottom));
}

/** Scrolls to the whole word if it fits on the screen, and in any case to the cursor's cell. */
function scrollToCursor() {
  const { entry, cell } = cursor;
  const list = byId("clues").getBoundingClientRect();
  byId("clues").scrollTop += distanceToShow(entry.element.getBoundingClientRect(), list.top, list.bottom);
  [entry.cells.at(-1), entry.cells[0], cell].forEach(scrollToCell);
}

/** Does what the player asked for, and shows the result. `action` may return a message for the status line. */
function act(action) {
  restoreLetters();
  show(action());
  storeLetters();
  scrollToCursor();
}

addEventListener("storage", () => {
  restoreLetters();
  show();
});

let windowHeight = innerHeight;

// An on-screen keyboard opens after the tap, and makes the window lower.
addEventListener("resize", () => {
  if (document.activeElement === field && innerHeight < windowHeight) scrollToCursor();
  windowHeight = innerHeight;
});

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

/** The letters that may be typed as two, as in the shell. Only umlauts may if accents count. */
const SPELLED_OUT = { Ä: "AE", Ö: "OE", Ü: "UE", ...(settings.accents === "loose" && { ß: "SS", Œ: "OE", Æ: "AE" }) };

/** The cell whose answer `letter` finishes spelling out, as E does after an O that was typed for Ö. */
function cellSpelledOut(letter) {
  const { entry, cell, lastTyped, isPastEnd } = cursor;
  if (!lastTyped) return undefined;
  // BÖE may be typed as BOE or as BOEE. The first E then fills its own cell, and the second finishes the Ö.
  if (isRight(lastTyped) && !isPastEnd && cell.answer === letter) return undefined;
  const earlier = lastTyped.letter === letter && entry.cells[entry.cells.indexOf(lastTyped) - 1];
  return [lastTyped, earlier].find((typed) => typed && SPELLED_OUT[typed.answer] === typed.letter + letter);
}

function type(characters) {
  for (const character of characters.normalize("NFC")) {
    const { lastTyped } = cursor;
    const spelledOut = cellSpelledOut(capital(character));
    if (lastTyped?.letter && continues(lastTyped.letter, character)) {
      write(lastTyped, capital(lastTyped.letter + character));
    } else if (spelledOut) {
      write(spelledOut, spelledOut.answer);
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

/** In a grid that is read from right to left, the columns are counted from the right. */
const RIGHT = byId("board").dir === "rtl" ? -1 : 1;

const KEYS = {
  ArrowLeft: () => stepInGrid(0, -RIGHT),
  ArrowRight: () => stepInGrid(0, RIGHT),
  ArrowUp: () => stepInGrid(-1, 0),
  ArrowDown: () => stepInGrid(1, 0),
  Home: () => select(cursor.entry.cells[0]),
  End: () => select(cursor.entry.cells.at(-1)),
  Enter: switchDirection,
  Backspace: erase,
  Delete: eraseHere,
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

// Clicks and taps, and the start of the game.

const hasMouse = matchMedia("(pointer: fine)").matches;

/** A click does not take the focus from the field, so typing goes on and an on-screen keyboard stays open. */
function onClick(element, action) {
  element?.addEventListener("mousedown", (event) => event.preventDefault());
  element?.addEventListener("click", () => {
    endComposition();
    action();
  });
}

/** For a click after which the player will type. On a phone it opens the keyboard. */
function onSelect(element, action) {
  onClick(element, () => {
    act(action);
    focusField();
  });
}

for (const cell of cells) onSelect(cell.element, () => tap(cell));
for (const entry of entries) onSelect(entry.element, () => selectEntry(entry));
for (const key of document.querySelectorAll("#letter-keys button")) onSelect(key, () => enterLetter(key.value));
onSelect(byId("previous"), () => selectEntry(entries.at(entryIndexAfter(-1))));
onSelect(byId("next"), () => selectEntry(entries[entryIndexAfter(1) % entries.length]));

// A click beside the grid gives the focus back, unless it has selected text to copy.
document.addEventListener("click", (event) => {
  const cameFromKeyboard = event.detail === 0;
  if (hasMouse && !cameFromKeyboard && getSelection().isCollapsed) focusField();
});

/** Marks the wrong letters, and moves the cursor to the first of them. */
function check() {
  const wrong = cells.filter((cell) => cell.letter && !isRight(cell));
  if (wrong.length === 0) return text("no-mistakes");
  for (const cell of wrong) cell.isMarkedWrong = true;
  select(wrong[0]);
  return text("mistakes", { count: wrong.length });
}

function reveal(wanted) {
  for (const cell of wanted.filter((cell) => !isRight(cell))) write(cell, cell.answer, true);
}

function clear() {
  for (const cell of cells) write(cell, "");
  selectEntry(entries[0]);
}

onClick(byId("check"), () => act(check));
onClick(byId("reveal-word"), () => act(() => reveal(cursor.entry.cells)));
onClick(byId("reveal-all"), () => confirm(text("confirm-reveal")) && act(() => reveal(cells)));
onClick(byId("clear"), () => confirm(text("confirm-clear")) && act(clear));
onClick(byId("print"), () => print());

restoreLetters();
show();
scrollTo(0, 0);
// On a phone, the keyboard would cover the puzzle before the player has seen it.
if (hasMouse) focusField();
