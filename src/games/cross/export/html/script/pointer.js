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
