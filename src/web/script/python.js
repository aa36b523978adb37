// Answers the questions of `test` with Python. Each student's programs get a new worker, which is shut in.
//
// The workers belong to a sandboxed frame, so they have an origin of their own and none of the page's
// storage. The frame's policy forbids every request, and only a worker from a `data:` address keeps that policy.

import { asset } from "./assets.js";

const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
/** Python notices its time limit itself, except inside one long call such as `sum(range(10**12))`. */
const EXTRA_SECONDS = 1;

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:">
<script>
addEventListener("message", ({ source, data, ports: [port, control] }) => {
  if (source !== parent) return;
  const worker = new Worker("data:text/javascript," + encodeURIComponent(data.script), { type: "module" });
  worker.postMessage(data.parts, [port]);
  worker.onerror = ({ message }) => control.postMessage({ error: message ?? "Python" });
  control.onmessage = () => worker.terminate();
});
</${"script"}>`;

/** @typedef {{frame: HTMLIFrameElement, script: string, parts: PythonParts}} Installation */

/** One worker with one Pyodide. */
class Python {
  #questions = new MessageChannel();
  #control = new MessageChannel();
  /** @type {{resolve: (value: any) => void, reject: (error: Error) => void} | undefined} */
  #waiting;
  /**
   * It gives the snapshot, if the worker was started without one.
   * @type {Promise<Blob | null>}
   */
  ready = this.#nextMessage();

  /** @param {Installation} installation */
  constructor({ frame, script, parts }) {
    this.#questions.port1.onmessage = this.#control.port1.onmessage = ({ data }) => this.#receive(data);
    frame.contentWindow?.postMessage({ script, parts }, "*", [this.#questions.port2, this.#control.port2]);
    // The error is reported when this worker is needed.
    this.ready.catch(() => {});
  }

  /**
   * @param {PythonQuestion} question
   * @param {number} seconds
   * @returns {Promise<PythonAnswer & {isLast?: boolean}>}
   */
  async ask(question, seconds) {
    await this.ready;
    /** @param {PythonEnding} ending */
    const last = (ending) => ({ output: "", ending, filesRead: [], isLast: true });
    const answer = this.#nextMessage().catch((error) => last({ unsupported: error.message }));
    const timer = setTimeout(() => this.#waiting?.resolve(last("time")), 1000 * (seconds + EXTRA_SECONDS));
    this.#questions.port1.postMessage(question);
    return answer.finally(() => clearTimeout(timer));
  }

  end() {
    this.#control.port1.postMessage(null);
    this.#questions.port1.close();
  }

  /** @returns {Promise<any>} */
  #nextMessage() {
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }

  /** @param {any} message may come from a student's code */
  #receive(message) {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    if (waiting === undefined) this.end();
    else if (message?.ready !== undefined) waiting.resolve(message.ready);
    else waiting.reject(new Error(String(message?.error)));
  }
}

/**
 * Starts Pyodide once, and keeps a copy of its memory. Starting from that copy is many times faster.
 * @returns {Promise<Installation>}
 */
async function install() {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts" });
  frame.srcdoc = FRAME;
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);
  const entries = PYODIDE_FILES.map(async (name) => [name, new Blob([await asset(name)])]);
  const files = Object.fromEntries(await Promise.all(entries));
  const script = new TextDecoder().decode(await asset("python.worker.js"));
  await loaded;
  const first = new Python({ frame, script, parts: { files, snapshot: null } });
  return { frame, script, parts: { files, snapshot: await first.ready.finally(() => first.end()) } };
}

/** @type {Promise<Installation> | undefined} */
let installation;
/**
 * The worker for the next student starts while this one is tested.
 * @type {Python | undefined}
 */
let spare;
/** @type {{project: PythonProject, python?: Python} | undefined} */
let student;

async function freshPython() {
  installation ??= install();
  const installed = await installation.catch((error) => {
    installation = undefined;
    throw error;
  });
  const python = spare ?? new Python(installed);
  spare = undefined;
  await python.ready;
  spare ??= new Python(installed);
  return python;
}

function endPython() {
  student?.python?.end();
  delete student?.python;
}

/** @param {PythonQuestion} question */
async function answerOne(question) {
  if (question.project) {
    endPython();
    student = { project: question.project };
  }
  const asked = student;
  if (!asked) throw new Error("the submission is not known");
  const project = asked.python ? null : asked.project;
  const python = asked.python ?? (await freshPython());
  if (asked !== student) {
    // "Stop" was pressed while Python started.
    python.end();
    return null;
  }
  asked.python = python;
  const answer = await python.ask({ ...question, project }, asked.project.limits.seconds);
  const isUsable = answer && !answer.isLast && answer.ending !== "memory" && typeof answer.ending === "string";
  if (!isUsable && asked === student) endPython();
  return answer;
}

/**
 * @param {unknown[]} questions
 * @param {AbortSignal} signal
 * @returns {Promise<unknown[]>}
 */
export function answer(questions, signal) {
  return new Promise((resolve, reject) => {
    const stop = () => {
      endPython();
      student = undefined;
      reject(signal.reason);
    };
    if (signal.aborted) return stop();
    signal.addEventListener("abort", stop);
    // A line ends at the first question that has no answer, so there is only one.
    Promise.all(/** @type {PythonQuestion[]} */ (questions).map(answerOne))
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", stop));
  });
}
