// The worker in which the Rust core runs. It answers one call after the other.
// core.frame.js says how "Stop" reaches it.

import load, { Core } from "ludoteca-core";
import { Students } from "../python/students.js";
import { callAndWait, wellFormed } from "./waiting.js";

/** How often a long call sends its output and its progress, and looks for "Stop". */
const REPORT_MILLISECONDS = 60;
/** Of a flood of output, only the end is sent. The transcript would not keep more. */
const MAX_WAITING_PIECES = 4000;

/** @param {WorkerMessage} report */
const post = (report) => postMessage(report);

/** @param {string} address */
function canRead(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** What the core calls while it works. */
class Channel {
  /** @type {string[]} */
  #pieces = [];
  #nextReport = 0;
  #stopAddress = "";
  #isStopped = false;
  /**
   * If a browser lets the worker read no blob, "Stop" ends the whole worker.
   * @type {boolean | undefined}
   */
  #canReadBlobs;

  /** @param {string} stopAddress */
  startCall(stopAddress) {
    this.#canReadBlobs ??= canRead(stopAddress);
    this.#stopAddress = stopAddress;
    this.#isStopped = false;
    this.#nextReport = performance.now() + REPORT_MILLISECONDS;
  }

  /** @param {string} piece */
  send(piece) {
    this.#pieces.push(piece);
  }

  /**
   * @param {number} done
   * @param {number} total
   */
  isStopped(done, total) {
    if (performance.now() >= this.#nextReport) {
      this.flush(MAX_WAITING_PIECES);
      if (total > 0) post({ progress: done / total });
      this.#isStopped ||= this.#canReadBlobs === true && !canRead(this.#stopAddress);
      this.#nextReport = performance.now() + REPORT_MILLISECONDS;
    }
    return this.#isStopped;
  }

  flush(most = Infinity) {
    if (this.#pieces.length > 0) post({ pieces: this.#pieces.slice(-most).map((piece) => JSON.parse(piece)) });
    this.#pieces = [];
  }
}

const channel = new Channel();
/** @type {Core} */
let core;
/** @type {{core_run: Function}} */
let exported;
/** @type {((answer: unknown) => void)[]} */
const receivers = [];
const students = new Students(() => askPage({ python: true }));
let stop = new AbortController();

/** @param {Call} call */
async function perform({ method, argument }) {
  switch (method) {
    case "start":
      exported = await load({ module_or_path: argument.wasm });
      core = new Core(JSON.stringify(argument.start), channel);
      return null;
    case "run":
      return run(argument).finally(() => students.stop());
    case "write":
      return core.write(argument.name, argument.bytes, argument.mayReplace);
    case "read":
      return core.read(argument);
    case "zip":
      return core.zip(argument);
    case "font":
      return core.font(argument.isMonospaced, argument.isBold);
    default:
      return JSON.parse(core.call(method, JSON.stringify(argument, wellFormed)));
  }
}

/**
 * @param {PageQuestion} question
 * @returns {Promise<any>}
 */
function askPage(question) {
  post({ question });
  return new Promise((resolve) => receivers.push(resolve));
}

/**
 * Gives undefined after "Stop", and if Python cannot be started.
 * @param {any} question
 */
function ask(question) {
  channel.flush();
  if (stop.signal.aborted) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    stop.signal.onabort = () => resolve(undefined);
    ("permission" in question ? askPage(question) : students.answer(question)).then(resolve, (error) => {
      post({ pieces: [{ kind: "failure", spans: [{ style: "plain", text: `${error}\n` }], wait: 0 }] });
      resolve(undefined);
    });
  });
}

/** @param {unknown} input */
async function run(input) {
  stop = new AbortController();
  const parameters = [Reflect.get(core, "__wbg_ptr"), JSON.stringify(input, wellFormed)];
  const result = await callAndWait(exported.core_run, parameters, ask);
  if (result instanceof Error) throw result;
  let progress = JSON.parse(result);
  while ("questions" in progress) {
    const answers = [];
    for (const question of progress.questions) answers.push(await ask(question));
    progress = JSON.parse(
      core.call("answer", JSON.stringify(answers.includes(undefined) ? null : answers, wellFormed)),
    );
  }
  return progress.done;
}

/** @param {Call} call */
async function answer(call) {
  channel.startCall(call.stopAddress);
  try {
    const result = await perform(call);
    channel.flush();
    post({ result });
  } catch (error) {
    channel.flush();
    // The core throws a plain error for a failure. After any other, such as lack of memory, it is unusable.
    const isFailure = error instanceof Error && error.constructor === Error;
    post(isFailure ? { failure: error.message } : { crash: String(error) });
  }
}

let answered = Promise.resolve();
addEventListener("message", ({ data }) => {
  if (data === "stop") {
    students.stop();
    stop.abort();
  } else if ("answer" in data) receivers.shift()?.(data.answer);
  else answered = answered.then(() => answer(data));
});
