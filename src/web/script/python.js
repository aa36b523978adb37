// Runs students' Python programs for the core.

/**
 * @param {unknown[]} questions
 * @param {AbortSignal} signal
 * @returns {Promise<unknown[]>}
 */
export async function answer(questions, signal) {
  signal.throwIfAborted();
  throw new Error(`this page cannot run Python (${questions.length} runs)`);
}
