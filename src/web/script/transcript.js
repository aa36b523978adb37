// The transcript. It shows pieces in their order, and waits between those of an animation.

import { find, make, styled } from "./dom.js";

/** The oldest entries go when the transcript is larger than this. One span costs as much as many letters. */
const MAX_SIZE = 2_000_000;
const SIZE_OF_SPAN = 40;

export class Transcript {
  #log = find("#log", HTMLElement);
  /** @type {Piece[]} */
  #queue = [];
  /** @type {WeakMap<Element, number>} */
  #sizes = new WeakMap();
  #size = 0;
  #scenesAhead = 0;
  #playing = Promise.resolve();
  #isPlaying = false;
  #isHurried = false;
  #endWait = () => {};
  /** Whether new output scrolls into view. It does not while the user reads further up. */
  #follows = true;
  /**
   * What `play` has shown last.
   * @type {Element | undefined}
   */
  #screen;
  #onScene;

  /** @param {(scene: Scene) => void} onScene is called when a lesson that plays by itself reaches a picture */
  constructor(onScene) {
    this.#onScene = onScene;
    let lastTop = 0;
    this.#log.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = this.#log;
      this.#follows = scrollHeight - scrollTop - clientHeight < 40 || (this.#follows && scrollTop >= lastTop);
      lastTop = scrollTop;
    });
    new ResizeObserver(() => this.#scroll()).observe(this.#log);
  }

  /**
   * How many columns and lines fit.
   * @returns {[number, number]}
   */
  size() {
    const ruler = find("#ruler", HTMLElement).getBoundingClientRect();
    const { paddingLeft, paddingRight } = getComputedStyle(this.#log);
    const width = this.#log.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const count = (/** @type {number} */ room, /** @type {number} */ each) => Math.max(0, Math.floor(room / each) || 0);
    // The ruler has ten letters. A hidden frame has no size at all.
    return ruler.width > 0
      ? [count(width, ruler.width / 10), count(this.#log.clientHeight - ruler.height, ruler.height)]
      : [80, 24];
  }

  /** @param {Piece[]} pieces */
  add(pieces) {
    this.#queue = this.#queue.concat(pieces);
    this.#scenesAhead += pieces.filter(({ scene }) => scene).length;
    if (!this.#isPlaying) this.#playing = this.#play();
  }

  isAnimating() {
    return this.#isPlaying;
  }

  /** Whether a lesson that plays by itself is about to show its own pictures. */
  hasSceneAhead() {
    return this.#scenesAhead > 0;
  }

  /** Shows at once all that is waiting, and all that follows until `shown` is over. */
  hurry() {
    this.#isHurried = true;
    this.#endWait();
  }

  /** Waits until every piece is shown. */
  async shown() {
    await this.#playing;
    this.#isHurried = false;
  }

  async #play() {
    this.#isPlaying = true;
    const skipsFrames = () => this.#isHurried || matchMedia("(prefers-reduced-motion: reduce)").matches;
    while (this.#queue.length > 0) {
      for (const piece of this.#queue.splice(0)) {
        if (piece.kind === "frame" && skipsFrames()) continue;
        const entry = this.#show(piece);
        if (piece.wait > 0 && !this.#isHurried) {
          this.#scroll();
          await new Promise((resolve) => {
            this.#endWait = () => resolve(null);
            setTimeout(resolve, piece.wait);
          });
        }
        if (entry && piece.kind === "frame") this.#remove(entry);
      }
    }
    this.#scroll();
    this.#isPlaying = false;
  }

  /** @param {Piece} piece */
  #show({ kind, spans, scene }) {
    if (scene) {
      this.#scenesAhead--;
      this.#onScene(scene);
    }
    if (kind === "clear") [...this.#log.children].forEach((entry) => this.#remove(entry));
    if (spans.length === 0) return null;
    if (this.#screen?.isConnected) this.#remove(this.#screen);
    this.#follows ||= kind === "echo";
    // A piece that does not end its line is continued by the next one.
    const last = this.#log.lastElementChild;
    const entry = kind === "text" && last?.hasAttribute("data-open") ? last : make("div", { class: kind });
    // A screen reader would read out every frame.
    if (kind === "frame") entry.setAttribute("aria-hidden", "true");
    entry.toggleAttribute("data-open", !spans.at(-1)?.text.endsWith("\n"));
    entry.append(styled(spans));
    if (entry !== last) this.#log.append(entry);
    if (kind === "screen") this.#screen = entry;
    const size = spans.reduce((sum, { text }) => sum + text.length + SIZE_OF_SPAN, 10 * SIZE_OF_SPAN);
    this.#sizes.set(entry, (this.#sizes.get(entry) ?? 0) + size);
    this.#size += size;
    while (this.#size > MAX_SIZE && this.#log.firstElementChild !== entry) this.#remove(this.#log.children[0] ?? entry);
    return entry;
  }

  /** @param {Element} entry */
  #remove(entry) {
    this.#size -= this.#sizes.get(entry) ?? 0;
    entry.remove();
  }

  #scroll() {
    if (this.#follows) this.#log.scrollTop = this.#log.scrollHeight;
  }
}
