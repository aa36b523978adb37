// Lets the Rust core wait for the answer to a question, in a browser with JavaScript Promise Integration.
// questions.rs calls this. In other browsers the line runs again for each answer, which is much slower.

const { Suspending, promising } = /** @type {any} */ (WebAssembly);

/** @type {((question: unknown) => Promise<unknown>) | undefined} */
let ask;
/** @type {Promise<unknown> | undefined} */
let answered;
/** @type {string | undefined} */
let answer;

/**
 * Calls a function of the core, which can then wait. No JavaScript may lie between the two.
 * @param {Function} exported
 * @param {unknown[]} parameters
 * @param {(question: unknown) => Promise<unknown>} askPage gives undefined after "Stop"
 */
export async function callAndWait(exported, parameters, askPage) {
  if (!Suspending) return exported(...parameters);
  ask = askPage;
  try {
    return await promising(exported)(...parameters);
  } finally {
    ask = undefined;
  }
}

/**
 * Tells whether the core can now wait for the answer.
 * @param {string} question
 */
export function sendQuestion(question) {
  answered = ask?.(JSON.parse(question)).then((value) => (answer = JSON.stringify(value, wellFormed)));
  return answered !== undefined;
}

export const waitForAnswer = Suspending ? new Suspending(() => answered) : () => {};

export function takeAnswer() {
  return answer;
}

/**
 * Half of an emoji is not Unicode, and Rust would refuse it.
 * @param {string} _key
 * @param {unknown} value
 */
export function wellFormed(_key, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}
