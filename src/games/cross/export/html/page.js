const byId = (id) => document.getElementById(id);
const field = byId("field");

// The puzzle, read from the page.

const cells = new Map();
const cellAt = (row, col) => cells.get(`${row},${col}`);
for (const element of document.querySelectorAll("#grid .cell")) {
  const [row, col] = [Number(element.dataset.row), Number(element.dataset.col)];
  cells.set(`${row},${col}`, { element, row, col, answer: "", letter: "", entries: {} });
}

const entries = [...document.querySelectorAll("#clues li")].map((element) => {
  const { row, col, direction, codes } = element.dataset;
  const [down, right] = direction === "Across" ? [0, 1] : [1, 0];
  const name = `${element.querySelector("b").textContent} ${direction}`;
  const entry = { element, direction, name, clue: element.querySelector("span").textContent };
  entry.cells = codes.split(" ").map((code, step) => {
    const cell = cellAt(Number(row) + step * down, Number(col) + step * right);
    cell.answer = String.fromCodePoint(code);
    cell.entries[direction] = entry;
    return cell;
  });
  return entry;
});

// Letters

/** A letter whose capital is two letters, as that of ß, stays as it is. */
function capital(letter) {
  const upper = letter.toUpperCase();
  return [...upper].length === 1 ? upper : letter;
}

/** Й is a letter of its own, not an И with an accent. */
function comparable(letter) {
  const lower = letter.toLowerCase();
  const keepsAccent = document.body.dataset.accents === "strict" || lower === "й";
  return keepsAccent ? lower : lower.normalize("NFD").replace(/\p{M}/gu, "");
}

const isRight = (cell) => comparable(cell.letter) === comparable(cell.answer);
const answerLetters = new Set([...cells.values()].map((cell) => cell.answer));

/** A dead key's lone accent can count as a letter (ˆ does), and must not fill a cell. */
const isLetter = (character) => answerLetters.has(character) || /[\p{Lu}\p{Ll}\p{Lo}\p{N}]/u.test(character);

function write(cell, letter) {
  if (cell.letter === letter) return;
  cell.letter = letter;
  cell.element.querySelector("span").textContent = letter;
  cell.element.classList.remove("wrong");
}

// The cursor

let cursor = { entry: entries[0], cell: entries[0].cells[0] };

function select(cell, direction = cursor.entry.direction) {
  cursor = { cell, entry: cell.entries[direction] ?? Object.values(cell.entries)[0] };
}

function selectEntry(entry) {
  cursor = { entry, cell: entry.cells[0] };
}

function turn() {
  select(cursor.cell, cursor.entry.direction === "Across" ? "Down" : "Across");
}

function stepInWord(steps) {
  const { entry, cell } = cursor;
  select(entry.cells[entry.cells.indexOf(cell) + steps] ?? cell);
}

/** Moves to the nearest cell in a straight line, over any gap. */
function stepInGrid(down, right) {
  const reach = Math.max(...[...cells.values()].map((cell) => Math.max(cell.row, cell.col)));
  let next;
  for (let distance = 1; !next && distance <= reach; distance++) {
    next = cellAt(cursor.cell.row + distance * down, cursor.cell.col + distance * right);
  }
  select(next ?? cursor.cell, down ? "Down" : "Across");
}

const indexAfter = (steps) => entries.indexOf(cursor.entry) + steps;

function type(text) {
  for (const letter of [...text.normalize("NFC")].filter(isLetter)) {
    write(cursor.cell, capital(letter));
    stepInWord(1);
  }
}

function erase() {
  if (!cursor.cell.letter) stepInWord(-1);
  write(cursor.cell, "");
}

// Showing the state

function setText(element, text) {
  // A screen reader repeats a live region whenever it is written to.
  if (element.textContent !== text) element.textContent = text;
}

function showCursor() {
  const { entry, cell } = cursor;
  for (const other of cells.values()) {
    other.element.classList.toggle("in-word", entry.cells.includes(other));
    other.element.classList.toggle("cursor", other === cell);
  }
  for (const other of entries) {
    other.element.classList.toggle("current", other === entry);
    other.element.classList.toggle("filled", other.cells.every(({ letter }) => letter));
  }
  setText(byId("current-clue"), `${entry.name}: ${entry.clue}`);

  const position = `letter ${entry.cells.indexOf(cell) + 1} of ${entry.cells.length}`;
  const verdict = cell.element.classList.contains("wrong") ? ", wrong" : "";
  field.ariaLabel = `${entry.name}, ${position}, ${cell.letter || "empty"}${verdict}`;
  field.style.left = `${cell.element.offsetLeft}px`;
  field.style.top = `${cell.element.offsetTop}px`;
}

function show(message = "") {
  const solved = [...cells.values()].every(isRight);
  const full = [...cells.values()].every((cell) => cell.letter);
  // The finished grid shows the accents that the player was allowed to leave out.
  if (solved) cells.forEach((cell) => write(cell, cell.answer));
  document.body.classList.toggle("solved", solved);
  const progress = full ? "The grid is full, but something is wrong." : "";
  setText(byId("status"), solved ? "Solved. Well done!" : message || progress);
  showCursor();
}

/** Scrolls the grid to the cursor, and the list to its clue where the list scrolls by itself. */
function follow() {
  const [lists, clue] = [byId("lists"), cursor.entry.element];
  const [frame, box] = [lists.getBoundingClientRect(), clue.getBoundingClientRect()];
  lists.scrollTop += Math.min(box.top - frame.top, Math.max(0, box.bottom - frame.bottom));
  cursor.cell.element.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function act(action) {
  action();
  show();
  follow();
}

// Typing. Letters come from the field's text, not from keys, so that dead keys, input methods and
// on-screen keyboards all work.

/** An on-screen keyboard reports Backspace only if there is something to delete. */
const PADDING = " ";

/** Puts back the word as it was before the composition under way, if there is one. */
let undoComposition = null;

function resetField() {
  field.value = PADDING;
  field.setSelectionRange(PADDING.length, PADDING.length);
}

function takeText() {
  // A phone may compose a whole word, so each draft is shown, in place of the one before.
  undoComposition?.();
  if (field.value) type(field.value);
  else if (!undoComposition) erase();
}

field.addEventListener("compositionstart", () => {
  const start = cursor;
  const letters = start.entry.cells.map((cell) => cell.letter);
  undoComposition = () => {
    start.entry.cells.forEach((cell, index) => write(cell, letters[index]));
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

const KEYS = {
  ArrowLeft: () => stepInGrid(0, -1),
  ArrowRight: () => stepInGrid(0, 1),
  ArrowUp: () => stepInGrid(-1, 0),
  ArrowDown: () => stepInGrid(1, 0),
  Home: () => select(cursor.entry.cells[0]),
  End: () => select(cursor.entry.cells.at(-1)),
  Enter: turn,
  Backspace: erase,
  Delete: () => write(cursor.cell, ""),
  Escape: () => byId("check").focus(),
};

/** Past either end of the clues Tab has its usual effect, so that the grid is no trap. */
function actionOf({ key, shiftKey }) {
  if (key !== "Tab") return KEYS[key];
  const entry = entries[indexAfter(shiftKey ? -1 : 1)];
  return entry && (() => selectEntry(entry));
}

field.addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (!action || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  act(action);
});

// Pointing

/** The field keeps the focus throughout, so that an on-screen keyboard stays open. */
function onPoint(element, action) {
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("click", () => {
    // Leaving the field ends a composition, which belongs to the word that is being left.
    if (undoComposition) {
      field.blur();
      field.focus({ preventScroll: true });
    }
    act(action);
    field.focus({ preventScroll: true });
  });
}

for (const cell of cells.values()) {
  onPoint(cell.element, () => {
    const isSecondTap = cell === cursor.cell && document.activeElement === field;
    if (isSecondTap) turn();
    else select(cell);
  });
}
for (const entry of entries) onPoint(entry.element, () => selectEntry(entry));
onPoint(byId("previous"), () => selectEntry(entries.at(indexAfter(-1))));
onPoint(byId("next"), () => selectEntry(entries[indexAfter(1) % entries.length]));

// Buttons

function check() {
  const wrong = [...cells.values()].filter((cell) => cell.letter && !isRight(cell));
  for (const cell of wrong) cell.element.classList.add("wrong");
  const count = wrong.length === 1 ? "1 letter is" : `${wrong.length} letters are`;
  show(wrong.length ? `${count} wrong.` : "No mistakes so far.");
}

function reveal(hiddenCells) {
  hiddenCells.forEach((cell) => write(cell, cell.answer));
  show();
}

function clear() {
  if (!confirm("Clear the whole grid?")) return;
  cells.forEach((cell) => write(cell, ""));
  show();
}

byId("check").addEventListener("click", check);
byId("reveal-word")?.addEventListener("click", () => reveal(cursor.entry.cells));
byId("reveal-all")?.addEventListener("click", () => reveal(cells));
byId("clear").addEventListener("click", clear);
byId("print").addEventListener("click", () => print());

show();
// On a phone, the keyboard would cover the puzzle before it has been seen.
if (matchMedia("(pointer: fine)").matches) field.focus({ preventScroll: true });
