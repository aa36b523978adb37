// Asks for the path with a line editor, which waits in an event loop and echoes what is typed.
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline/promises";

const SPELLED_OUT = { ä: "ae", ö: "oe", ü: "ue", ß: "ss" };
const terminal = createInterface({ input: process.stdin, output: process.stdout });
const text = await readFile(await terminal.question("Path of the text: "), "utf8");
const letters = [...text.toLowerCase()].map((letter) => SPELLED_OUT[letter] ?? letter).join("").match(/[a-z]/g);
const positions = [0, 1];
let player = 0;
while ((positions[player] += parseInt(letters[positions[player]], 36) - 9) < letters.length) player = 1 - player;
console.log(`${["Bela", "Amira"][player]} wins`);
await terminal.question("Press Enter to leave.");
terminal.close();
