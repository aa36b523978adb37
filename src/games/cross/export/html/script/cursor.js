// The cursor: the cell that takes the next letter, and the entry along which it moves.

/**
 * Every move replaces the whole object. `wasTapped` is true if a click or a tap chose the cell.
 * `lastTyped` is the cell that took the last letter, if the cursor moved here by typing.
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

function enterLetter(letter) {
  const { cell } = cursor;
  write(cell, letter);
  stepInWord(1);
  cursor = { ...cursor, lastTyped: cell };
}

function erase() {
  if (cursor.cell.letter) select(cursor.cell);
  else stepInWord(-1);
  write(cursor.cell, "");
}
