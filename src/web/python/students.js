// Answers the questions of `test` with Python. Each student's programs get a new worker.
//
// This runs in the core's worker, which talks to Python's workers directly, because a dialogue has hundreds of moves.

/** Python notices its time limit itself, except inside one long call such as `sum(range(10**12))`. */
const EXTRA_SECONDS = 1;
/** After this time without a question, the test has ended. */
const IDLE_MILLISECONDS = 100;
/** Starting a worker takes longer than testing a student, so in a class several start at the same time. */
const SPARES_IN_CLASS = Math.min(navigator.hardwareConcurrency, 3);

/** One worker with one Pyodide. */
class Python {
  #questions = new MessageChannel();
  #control = new MessageChannel();
  /** @type {{resolve: (value: any) => void, reject: (error: Error) => void} | undefined} */
  #waiting;
  /**
   * It gives the snapshot, if the worker was started without one.
   * @type {Promise<Bytes | null>}
   */
  ready = this.#nextMessage();

  /**
   * @param {MessagePort} frame
   * @param {Bytes | null} snapshot is needed only once, since the frame keeps it
   */
  constructor(frame, snapshot) {
    this.#questions.port1.onmessage = this.#control.port1.onmessage = ({ data }) => this.#receive(data);
    frame.postMessage(snapshot, [this.#questions.port2, this.#control.port2]);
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

export class Students {
  #openFrame;
  /** @type {Promise<MessagePort> | undefined} */
  #installed;
  /**
   * The workers for the next students. In a class, they start while this one is tested. After a single program one
   * starts later, so that it does not slow that test down.
   * @type {Python[]}
   */
  #spares = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #spareTimer;
  /** @type {{project: PythonProject, python?: Python} | undefined} */
  #student;

  /** @param {() => Promise<MessagePort>} openFrame is called at the first question */
  constructor(openFrame) {
    this.#openFrame = openFrame;
  }

  /** @param {PythonQuestion} question */
  async answer(question) {
    clearTimeout(this.#spareTimer);
    if (question.project) {
      this.stop();
      this.#student = { project: question.project };
    }
    const student = this.#student;
    if (!student) throw new Error("the submission is not known");
    const project = student.python ? null : student.project;
    const python = (student.python ??= await this.#freshPython());
    if (question.submission > 1) await this.#startSpares(SPARES_IN_CLASS);
    // "Stop" may have been pressed while Python started.
    const isStopped = student !== this.#student;
    const answer = isStopped ? null : await python.ask({ ...question, project }, student.project.limits.seconds);
    if (!answer || answer.isLast || answer.ending === "memory" || typeof answer.ending !== "string") {
      python.end();
      delete student.python;
    }
    this.#spareTimer = setTimeout(() => void this.#startSpares(1), IDLE_MILLISECONDS);
    return answer;
  }

  stop() {
    this.#student?.python?.end();
    this.#student = undefined;
  }

  async #freshPython() {
    const frame = await (this.#installed ??= this.#install()).catch((error) => {
      this.#installed = undefined;
      throw error;
    });
    const python = this.#spares.shift() ?? new Python(frame, null);
    await python.ready;
    return python;
  }

  /** @param {number} count */
  async #startSpares(count) {
    const frame = await this.#installed;
    while (frame && this.#spares.length < count) this.#spares.push(new Python(frame, null));
  }

  /** Starts Pyodide once, and keeps a copy of its memory. Starting from that copy is many times faster. */
  async #install() {
    const frame = await this.#openFrame();
    const first = new Python(frame, null);
    const snapshot = await first.ready.finally(() => first.end());
    this.#spares.push(new Python(frame, snapshot));
    return frame;
  }
}
