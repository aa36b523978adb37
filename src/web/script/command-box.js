// The text box for commands, with history, highlighting and completion.
//
// The box's own letters are invisible. The same text lies behind it in colour.

import { Crash } from "./core.js";
import { find, make, onClick, styled } from "./dom.js";

const MAX_HISTORY = 500;
const MAX_SUGGESTIONS = 40;
/** A longer text is not highlighted or completed. */
const MAX_ANALYSED_LENGTH = 4000;

/** @param {string[]} texts */
function commonStart([first = "", ...others]) {
  const letters = [...first];
  while (!others.every((text) => text.startsWith(letters.join("")))) letters.pop();
  return letters.join("");
}

/**
 * Highlighting and completion can be left out while the core is being started again.
 * @param {unknown} error
 * @returns {never[]}
 */
function nothingAfterCrash(error) {
  if (error instanceof Crash) return [];
  throw error;
}

export class CommandBox {
  /** @type {string[]} */
  history = [];
  #box = find("#command", HTMLTextAreaElement);
  #coloured = find("#coloured", HTMLElement);
  #suggestions = find("#suggestions", HTMLElement);
  /** How far the user has gone back in the history, and the text from before that. */
  #stepsBack = 0;
  #draft = "";
  /** @type {Span[]} */
  #spans = [];
  #isAnalysing = false;
  #core;

  /**
   * @param {import("./core.js").Core} core
   * @param {(text: string) => void} onEnter
   */
  constructor(core, onEnter) {
    this.#core = core;
    const submit = () => {
      const text = this.#box.value;
      this.#stepsBack = 0;
      this.#set("");
      onEnter(text);
    };
    onClick("#send", submit);
    this.#box.addEventListener("input", () => this.#changed());
    this.#box.addEventListener("keydown", (event) => {
      if (event.isComposing || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
      if (event.key === "Enter") submit();
      else if (!this.#press(event.key)) return;
      event.preventDefault();
    });
    // A phone's keyboard stays open if the box keeps the focus.
    for (const part of [this.#suggestions, find("#send", HTMLElement)]) {
      part.addEventListener("mousedown", (event) => event.preventDefault());
    }
  }

  /** @param {View} view */
  show({ prompt, hint }) {
    find("#prompt", HTMLElement).replaceChildren(styled(prompt));
    this.#box.placeholder = hint;
    find("#field", HTMLElement).dataset.hint = hint;
  }

  focus() {
    this.#box.focus({ preventScroll: true });
  }

  /**
   * Puts the start of a command into the box, for the user to complete.
   * @param {string} text
   */
  offer(text) {
    this.#set(text);
    this.focus();
  }

  /**
   * Brings back a block that is not complete, before what the user has typed since.
   * @param {string} block
   */
  continueBlock(block) {
    this.#set(block + this.#box.value);
  }

  /** @param {string} text */
  remember(text) {
    if (text.trim() !== "" && text !== this.history.at(-1)) this.history = [...this.history, text].slice(-MAX_HISTORY);
  }

  /**
   * Tells whether the key has done something. Otherwise it keeps its usual meaning.
   * @param {string} key
   */
  #press(key) {
    const { value, selectionStart } = this.#box;
    const [before, after] = [value.slice(0, selectionStart), value.slice(selectionStart)];
    const isRecalled = this.#stepsBack > 0 && value === this.history.at(-this.#stepsBack) && after === "";
    const indentation = /\n( +)$/.exec(before)?.[1];
    if (key === "ArrowUp" && (isRecalled || !before.includes("\n"))) this.#recall(this.#stepsBack + 1);
    else if (key === "ArrowDown" && !after.includes("\n")) this.#recall(this.#stepsBack - 1);
    else if (key === "Escape" && value !== "") this.#set("");
    else if (key === "Backspace" && indentation && selectionStart === this.#box.selectionEnd) {
      this.#replaceStart(before.slice(0, -(indentation.length % 4 || 4)));
    } else if (key === "Tab" && /\n *$/.test(before)) this.#replaceStart(`${before}    `);
    // In an empty box, Tab moves on to the next control.
    else if (key === "Tab" && value !== "") void this.#complete(before);
    else return false;
    return true;
  }

  /** @param {number} stepsBack */
  #recall(stepsBack) {
    if (stepsBack < 0 || stepsBack > this.history.length) return;
    if (this.#stepsBack === 0) this.#draft = this.#box.value;
    this.#stepsBack = stepsBack;
    this.#set(stepsBack === 0 ? this.#draft : (this.history.at(-stepsBack) ?? ""));
  }

  /** @param {string} start */
  async #complete(start) {
    const candidates = await this.#core.call("complete", start).catch(nothingAfterCrash);
    const common = commonStart(candidates.map(({ text }) => text));
    if (common.length >= start.length && start === this.#start()) this.#replaceStart(common);
  }

  /** The text before the cursor. */
  #start() {
    return this.#box.value.slice(0, this.#box.selectionStart);
  }

  /** @param {string} text */
  #replaceStart(text) {
    this.#box.setRangeText(text, 0, this.#box.selectionStart, "end");
    this.#changed();
  }

  /** @param {string} text */
  #set(text) {
    this.#box.value = text;
    this.#changed();
  }

  /** Shows the text at once. Its start keeps its colours until the core has sent the new ones. */
  #changed() {
    let rest = this.#box.value;
    const kept = [];
    for (const span of this.#spans) {
      if (!rest.startsWith(span.text)) break;
      kept.push(span);
      rest = rest.slice(span.text.length);
    }
    this.#paint([...kept, { style: "plain", text: rest }]);
    if (this.#box.value === "") this.#suggestions.replaceChildren();
    if (!this.#isAnalysing) void this.#analyse();
  }

  /** @param {Span[]} spans */
  #paint(spans) {
    this.#spans = spans;
    // The last line break makes an empty last line count for the height.
    this.#coloured.replaceChildren(styled(spans), "\n");
    find("#field", HTMLElement).classList.toggle("empty", this.#box.value === "");
  }

  async #analyse() {
    const [text, start] = [this.#box.value, this.#start()];
    if (text === "" || text.length > MAX_ANALYSED_LENGTH) return;
    this.#isAnalysing = true;
    const [spans, candidates] = await Promise.all([
      this.#core.call("highlight", text).catch(nothingAfterCrash),
      this.#core.call("complete", start).catch(nothingAfterCrash),
    ]);
    this.#isAnalysing = false;
    if (text !== this.#box.value) return void this.#analyse();
    // The core replaces tabs, and then the two texts would not lie on each other.
    if (spans.map((span) => span.text).join("") === text) this.#paint(spans);
    const buttons = candidates.slice(0, /\n *$/.test(start) ? 0 : MAX_SUGGESTIONS).map((candidate) => {
      const button = make("button", { type: "button", tabindex: "-1" }, candidate.shown);
      button.addEventListener("click", () => start === this.#start() && this.#replaceStart(candidate.text));
      return button;
    });
    this.#suggestions.replaceChildren(...buttons);
  }
}
