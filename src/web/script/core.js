// Calls to the Rust core in its worker.

import { asset, textAsset } from "./assets.js";
import { make } from "./dom.js";

/** A command that does not notice "Stop" in this time is ended together with its worker. */
const PATIENCE_MILLISECONDS = 2500;

/** The core has refused something. The message is a sentence for the user. */
export class Failure extends Error {}

/** The worker has ended, and all that it held is lost. */
export class Crash extends Error {}

/**
 * @typedef {object} Listener
 * @property {(pieces: Piece[]) => void} pieces
 * @property {(share: number) => void} progress
 * @property {(question: PageQuestion) => Promise<boolean | MessagePort>} question
 */

export class Core {
  /** @type {{frame: HTMLIFrameElement, port: MessagePort} | null} */
  #worker = null;
  /**
   * The calls that have no answer yet, the oldest first.
   * @type {{resolve: (result: any) => void, reject: (error: Error) => void}[]}
   */
  #waiting = [];
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * Starts a new worker with a new session.
   * @param {Start} start
   */
  async start(start) {
    this.#end("restart");
    const srcdoc = `<script>${await textAsset("core.frame.js")}</script>`;
    const frame = make("iframe", { sandbox: "allow-scripts", hidden: "", srcdoc });
    const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
    document.body.prepend(frame);
    const [script, wasm] = await Promise.all([asset("core.worker.js"), asset("core.wasm"), loaded]);
    const { port1: port, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage(script, "*", [port2]);
    port.onmessage = ({ data }) => this.#receive(data);
    this.#worker = { frame, port };
    await this.call("start", { wasm, start });
  }

  /**
   * @template {keyof Calls} M
   * @param {M} method
   * @param {Calls[M][0]} argument
   * @returns {Promise<Calls[M][1]>}
   */
  call(method, argument) {
    return new Promise((resolve, reject) => {
      if (!this.#worker) return reject(new Crash(method));
      this.#waiting.push({ resolve, reject });
      this.#worker.port.postMessage({ method, argument });
    });
  }

  /**
   * As `call`, but `signal` interrupts it.
   * @template {keyof Calls} M
   * @param {M} method
   * @param {Calls[M][0]} argument
   * @param {AbortSignal} signal
   */
  async callUntil(method, argument, signal) {
    let timer = 0;
    const stop = () => {
      this.#worker?.port.postMessage("stop");
      timer = setTimeout(() => this.#end("stopped"), PATIENCE_MILLISECONDS);
    };
    signal.addEventListener("abort", stop);
    try {
      return await this.call(method, argument);
    } finally {
      signal.removeEventListener("abort", stop);
      clearTimeout(timer);
    }
  }

  /** @param {WorkerMessage} report */
  #receive(report) {
    if ("pieces" in report) this.#listener.pieces(report.pieces);
    else if ("progress" in report) this.#listener.progress(report.progress);
    else if ("question" in report) void this.#answer(report.question);
    else if ("result" in report) this.#waiting.shift()?.resolve(report.result);
    else if ("failure" in report) this.#waiting.shift()?.reject(new Failure(report.failure));
    else this.#end(report.crash);
  }

  /** @param {PageQuestion} question */
  async #answer(question) {
    const worker = this.#worker;
    const answer = await this.#listener.question(question);
    worker?.port.postMessage({ answer }, typeof answer === "boolean" ? [] : [answer]);
  }

  /** @param {string} reason */
  #end(reason) {
    this.#worker?.port.close();
    this.#worker?.frame.remove();
    this.#worker = null;
    for (const { reject } of this.#waiting.splice(0)) reject(new Crash(reason));
  }
}
