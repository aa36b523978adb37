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
  setText(byId("current-clue"), `${cursor.entry.name}: ${cursor.entry.clue}`);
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
  const isSolved = isComplete && !cells.some((cell) => cell.isRevealed);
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
  show(action());
  storeLetters();
  scrollToCursor();
}

let windowHeight = innerHeight;

// An on-screen keyboard opens after the tap, and makes the window lower.
addEventListener("resize", () => {
  if (document.activeElement === field && innerHeight < windowHeight) scrollToCursor();
  windowHeight = innerHeight;
});
