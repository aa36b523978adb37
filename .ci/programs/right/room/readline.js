// Reads its moves in an event loop.
const terminal = require("node:readline").createInterface({ input: process.stdin, output: process.stdout });
const STEPS = { n: [-1, 0], s: [1, 0], e: [0, 1], o: [0, -1] };

function enter(size) {
  if (size > 5) return finish("Hai vinto!");
  const start = Math.floor(Math.random() * (size * size - 1));
  ask(size, Math.floor(start / size), start % size);
}

function ask(size, row, column) {
  if (Math.min(row, column) < 0 || Math.max(row, column) >= size) return finish("Game over");
  if (Math.min(row, column) === size - 1) return enter(size + 1);
  const grid = Array.from({ length: size }, () => Array(size).fill("."));
  grid[size - 1][size - 1] = "U";
  grid[row][column] = "G";
  console.log(grid.map((cells) => cells.join(" ")).join("\n"));
  terminal.question("> ", (move) => {
    const [down, right] = STEPS[move] ?? [0, 0];
    ask(size, row + down, column + right);
  });
}

function finish(message) {
  console.log(message);
  terminal.close();
}

enter(2);
