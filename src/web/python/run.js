// One start of a student's program: its input, its output and its limits. runs.py calls these methods.

/** Where a browser cannot let Python wait, the program is started again for each input, with all earlier ones. */
export const CAN_WAIT = "Suspending" in WebAssembly;

export class Run {
  canWait = CAN_WAIT;
  bytesWritten = 0;
  /** @type {Set<string>} */
  filesRead = new Set();
  #limits;
  #inputs;
  #taken = 0;
  /** What the program prints before it has taken so many inputs has been reported already. */
  #known = 0;
  /** One character for each byte. */
  #output = "";
  #bytesPrinted = 0;
  /** @type {PythonEnding | undefined} */
  #ending;
  /** @type {((answer: PythonAnswer) => void) | undefined} */
  #reply;
  #wake = () => {};
  /** Only the time in which the program runs is counted. */
  #seconds = { computed: 0, allowed: 0, since: 0 };

  /**
   * @param {PythonProject["limits"]} limits
   * @param {string[]} inputs grows while the program runs
   */
  constructor(limits, inputs) {
    this.#limits = limits;
    this.#inputs = inputs;
    this.#seconds.allowed = limits.seconds;
  }

  /**
   * Lets the program go on with the inputs of this question.
   * @param {PythonQuestion} question
   * @returns {Promise<PythonAnswer>}
   */
  goOn({ inputs, resetsClock }) {
    this.#known = this.#inputs.length + Math.min(inputs.length, 1);
    this.#inputs.push(...inputs);
    if (resetsClock) this.#seconds.allowed = this.#seconds.computed + this.#limits.seconds;
    this.#seconds.since = performance.now();
    this.#wake();
    return new Promise((resolve) => (this.#reply = resolve));
  }

  /** A program that waits gets no more input, and ends. */
  abandon() {
    this.#wake();
  }

  /** @param {PythonEnding} ending counts unless a limit has ended the program */
  report(ending) {
    this.#seconds.computed = this.secondsComputed();
    const bytes = new Uint8Array(this.#output.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = this.#output.charCodeAt(index);
    const output = new TextDecoder().decode(bytes);
    this.#reply?.({ output, ending: this.#ending ?? ending, filesRead: [...this.filesRead] });
    [this.#reply, this.#output] = [undefined, ""];
  }

  /** @param {number} memory the bytes that Python uses */
  isOverLimit(memory) {
    if (this.#reply === undefined) return false;
    if (this.secondsComputed() > this.#seconds.allowed) this.#ending ??= "time";
    if (memory > this.#limits.memory) this.#ending ??= "memory";
    if (this.bytesWritten > this.#limits.disk) this.#ending ??= "disk";
    return typeof this.#ending === "string";
  }

  /**
   * Tells whether the program may go on.
   * @param {string} bytes
   */
  write(bytes) {
    this.#bytesPrinted += bytes.length;
    if (this.#bytesPrinted > this.#limits.output) this.#ending ??= "output";
    else this.#output += bytes;
    return this.#ending !== "output";
  }

  /** If there is no input yet, this reports that the program waits. */
  nextInput() {
    const input = this.#inputs[this.#taken];
    if (input === undefined) this.report("waiting");
    else if (this.#taken++ < this.#known && !this.canWait) {
      this.#output = "";
      this.#seconds.allowed = this.secondsComputed() + this.#limits.seconds;
    }
    return input;
  }

  /** @returns {Promise<void>} */
  get woken() {
    return new Promise((resolve) => (this.#wake = resolve));
  }

  /**
   * Nobody waits for a pause, but it uses up the program's time.
   * @param {number} seconds
   */
  sleep(seconds) {
    this.#seconds.allowed -= seconds;
    this.isOverLimit(0);
  }

  secondsComputed() {
    const running = this.#reply === undefined ? 0 : performance.now() - this.#seconds.since;
    return this.#seconds.computed + running / 1000;
  }

  /** @param {string} error */
  markUnsupported(error) {
    this.#ending ??= { unsupported: error };
  }
}
