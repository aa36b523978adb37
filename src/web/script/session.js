// Runs what the user enters, one thing after the other, and keeps the session safe after each.

import { openPythonFrame } from "../python/frame.js";
import { CommandBox } from "./command-box.js";
import { Core, Crash, Failure } from "./core.js";
import { confirm } from "./dialogs.js";
import { find, make } from "./dom.js";
import { Folder } from "./folder.js";
import { Panel } from "./panel.js";
import { Transcript } from "./transcript.js";
import { translatePage } from "./words.js";

/** @typedef {import("./storage.js").Storage} Storage */

export class Session {
  core = new Core({
    pieces: (pieces) => this.transcript.add(pieces),
    question: (question) => ("permission" in question ? confirm(question.permission) : openPythonFrame()),
    progress: (share) => (this.#progress.value = share),
  });
  folder = new Folder(this.core);
  panel = new Panel();
  transcript = new Transcript((scene) => this.panel.show(scene));
  box = new CommandBox(this.core, (text) => this.type(text));
  /**
   * There is none for a link, and where the browser allows none.
   * @type {Storage | undefined}
   */
  storage;
  #progress = find("#progress", HTMLProgressElement);
  #start;
  /**
   * The session after the last thing that has ended.
   * @type {Kept | undefined}
   */
  #kept;
  #isKeptByBrowser = true;
  #language = "";
  /** @type {Promise<unknown>} */
  #lastTask = Promise.resolve();
  #tasks = 0;
  /**
   * What was entered and has not started yet. "Stop" drops it.
   * @type {Input[]}
   */
  #typedAhead = [];
  #stop = new AbortController();
  /** The lines of a block that goes on in the lines typed ahead. */
  #openBlock = "";

  /** @param {Start} start */
  constructor(start) {
    this.#start = start;
  }

  /**
   * Starts the core with the files of `folder`, and tells whether it has taken the session.
   * @param {Kept | undefined} kept
   */
  async startCore(kept) {
    await this.core.start(this.#start);
    await this.folder.handToCore();
    await this.resize();
    if (kept === undefined) return false;
    try {
      await this.core.call("restore", kept);
      this.#kept = kept;
      return true;
    } catch (error) {
      this.storage?.leaveRecord();
      this.showFailure(error);
      return false;
    }
  }

  async resize() {
    await this.core.call("resize", [...this.transcript.size(), this.panel.ratio()]);
  }

  /**
   * Runs `task` when all earlier ones have ended. If the core crashes, it is started again.
   * @template T
   * @param {() => Promise<T>} task
   * @returns {Promise<T>}
   */
  inTurn(task) {
    this.#countTasks(1);
    const result = this.#lastTask.then(task);
    this.#lastTask = result
      .catch((error) => (error instanceof Crash ? this.#restart(error) : undefined))
      .catch((error) => this.showFailure(String(error)))
      .then(() => this.#countTasks(-1));
    return result;
  }

  /**
   * As `inTurn`, for a task that changes the files.
   * @template T
   * @param {() => Promise<T>} task
   */
  change(task) {
    return this.inTurn(() => task().finally(() => this.#keep()));
  }

  /** @param {string} text may be a part of a block */
  type(text) {
    // Enter skips an animation, and does nothing else.
    const onlySkips = text === "" && this.transcript.isAnimating();
    if (this.transcript.isAnimating()) this.transcript.hurry();
    if (!onlySkips) this.enter({ lines: text });
  }

  /** @param {Input} input */
  enter(input) {
    if (this.transcript.isAnimating()) this.transcript.hurry();
    this.#setTypedAhead([...this.#typedAhead, input]);
    this.inTurn(async () => {
      const [next, ...later] = this.#typedAhead;
      this.#setTypedAhead(later);
      const complete = next && (await this.#completed(next));
      if (complete) await this.folder.download(await this.run(complete));
    }).catch((error) => this.showFailure(error));
  }

  stop() {
    this.#setTypedAhead([]);
    this.#openBlock = "";
    this.#stop.abort();
    this.transcript.hurry();
  }

  isBusy() {
    return this.#tasks > 0;
  }

  /**
   * For a task that has its turn. Gives the names of the files that were written.
   * @param {Input} input
   */
  async run(input) {
    const { signal } = (this.#stop = new AbortController());
    void this.resize().catch(() => {});
    const done = await this.core.callUntil("run", input, signal);
    this.#progress.removeAttribute("value");
    await this.folder.follow(done);
    // The picture is asked for first, because keeping a large session takes a while.
    await Promise.all([this.refresh(), this.#keep()]);
    return done.written;
  }

  /** Shows the prompt and the picture of the session as it is now. */
  async refresh() {
    const view = await this.core.call("view", null);
    if (view.language !== this.#language) this.panel.listGames((await translatePage(this.core, view.language)).games);
    this.#language = view.language;
    // A search is animated in the picture and in the transcript at the same time.
    if (!this.transcript.hasSceneAhead()) this.panel.show(view.scene);
    await this.transcript.shown();
    this.panel.show(view.scene);
    this.box.show(view);
    document.body.classList.toggle("in-lesson", view.lesson !== null);
    document.body.classList.toggle("playing", view.isPlaying);
    const [value, max] = view.lesson ?? [0, 1];
    Object.assign(find("#lesson-progress", HTMLProgressElement), { max, value });
  }

  /** @param {unknown} error */
  showFailure(error) {
    // The core tells about a crash when it has been started again.
    if (error instanceof Crash) return;
    if (!(error instanceof Failure)) console.error(error);
    const text = `${error instanceof Failure ? error.message : error}\n`;
    this.transcript.add([{ kind: "failure", spans: [{ style: "plain", text }], wait: 0 }]);
  }

  /**
   * The input with the earlier lines of its block, or null if the block goes on.
   * @param {Input} input
   * @returns {Promise<Input | null>}
   */
  async #completed(input) {
    if (typeof input === "string" || !("lines" in input)) return input;
    const block = /^\s/.test(input.lines) ? this.#openBlock.replace(/ +$/, "") : this.#openBlock;
    this.#openBlock = "";
    const [lines, indentation] = await this.core.call("block", block + input.lines);
    if (indentation === null) {
      this.box.remember(lines.includes("\n") ? lines.trimEnd() : lines);
      return { lines };
    }
    if (this.#typedAhead.length > 0) this.#openBlock = `${lines}\n${indentation}`;
    else this.box.continueBlock(`${lines}\n${indentation}`);
    return null;
  }

  async #keep() {
    const wasKept = this.#isKeptByBrowser;
    try {
      this.#kept = await this.core.call("keep", null);
      await this.storage?.save({ session: this.#kept, history: this.box.history, files: this.folder.own });
      this.#isKeptByBrowser = true;
    } catch (error) {
      if (error instanceof Crash) throw error;
      this.#isKeptByBrowser = false;
      if (wasKept) await this.core.call("tell", "notKept");
    }
  }

  /** @param {Crash} crash */
  async #restart(crash) {
    console.warn(crash);
    await this.startCore(this.#kept);
    await this.core.call("tell", "restarted");
    await this.refresh();
  }

  /** @param {number} change */
  #countTasks(change) {
    this.#tasks += change;
    document.body.classList.toggle("busy", this.isBusy());
    if (!this.isBusy()) this.#progress.removeAttribute("value");
  }

  /** @param {Input[]} inputs */
  #setTypedAhead(inputs) {
    this.#typedAhead = inputs;
    const lines = inputs.flatMap((input) => (typeof input !== "string" && "lines" in input ? [input.lines] : []));
    find("#typed-ahead", HTMLElement).replaceChildren(...lines.map((line) => make("li", {}, line)));
  }
}
