// The puzzle and the player's letters. The files of this folder are joined into one script, this one first.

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

function storeLetters() {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(cells.map((cell) => [cell.letter, cell.isRevealed])));
  } catch {
    // The letters last until the page is closed.
  }
}

function restoreLetters() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? [];
    stored.forEach(([letter, isRevealed], index) => write(cells[index], letter, isRevealed));
  } catch {
    // The grid starts empty.
  }
}
