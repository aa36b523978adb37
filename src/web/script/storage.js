// Keeps a session and its files in the browser.
//
// Each tab has its own record. A new tab starts from a copy of the newest one, so no tab ever
// overwrites the work of another.

/** Older records are deleted. */
const MAX_RECORDS = 8;
/** Two pages on one server, such as those of two courses, keep their work apart. */
const NAME = `ludoteca ${location.pathname}`;

/**
 * @typedef {object} Work
 * @property {Kept} session
 * @property {string[]} history
 * @property {Map<string, Bytes>} files
 *
 * @typedef {{id: string, time: number, lastLine: string}} Summary
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** The files have a store of their own, since they change seldom and can be large. */
const STORES = ["summaries", "sessions", "files"];

export class Storage {
  #database;
  #id = newId();
  /**
   * The files as they were last written. A change makes a new map.
   * @type {Work["files"] | undefined}
   */
  #writtenFiles;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  /**
   * Fails where a browser lets the page keep nothing.
   * @param {() => void} onForgotten is called when another tab forgets all
   */
  static async open(onForgotten) {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => STORES.forEach((store) => request.result.createObjectStore(store));
    const database = await resultOf(request);
    database.onversionchange = () => {
      database.close();
      onForgotten();
    };
    return new Storage(database);
  }

  /**
   * After a reload, the work of this tab. Otherwise a copy of the newest.
   * @returns {Promise<Work | undefined>}
   */
  async load() {
    const summaries = await this.#summaries();
    const own = summaries.find(({ id }) => id === sessionStorage.getItem(NAME));
    const id = (own ?? summaries[0])?.id;
    if (id === undefined) return undefined;
    const transaction = this.#database.transaction(STORES);
    const read = (/** @type {string} */ store) => resultOf(transaction.objectStore(store).get(id));
    const [rest, files] = await Promise.all([read("sessions"), read("files")]);
    // A duplicated tab also has the id of its original, but it has not been reloaded.
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (own && navigation?.type === "reload" && sessionStorage.getItem(`${NAME} writes`) === id) this.#id = id;
    else sessionStorage.removeItem(`${NAME} writes`);
    sessionStorage.setItem(NAME, id);
    return { ...rest, files };
  }

  /** From now on this tab writes a new record, and leaves the one that it has loaded as it is. */
  leaveRecord() {
    this.#id = newId();
  }

  /** @param {Work} work */
  async save({ files, ...rest }) {
    const transaction = this.#database.transaction(STORES, "readwrite");
    const [id, lastLine] = [this.#id, rest.history.at(-1) ?? ""];
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const summaries = await this.#summaries(transaction);
    const others = summaries.filter((summary) => summary.id !== id);
    for (const old of others.slice(MAX_RECORDS - 1)) {
      for (const store of STORES) transaction.objectStore(store).delete(old.id);
    }
    transaction.objectStore("summaries").put({ id, time: Date.now(), lastLine }, id);
    transaction.objectStore("sessions").put(rest, id);
    if (files !== this.#writtenFiles || others.length === summaries.length) {
      transaction.objectStore("files").put(files, id);
    }
    transaction.commit();
    await ended;
    this.#writtenFiles = files;
    for (const key of [NAME, `${NAME} writes`]) sessionStorage.setItem(key, id);
  }

  /** The work of other tabs and of earlier visits, the newest first. */
  async others() {
    return (await this.#summaries()).filter(({ id }) => id !== this.#id);
  }

  /**
   * After the next reload, this tab has a copy of that work.
   * @param {string} id
   */
  choose(id) {
    sessionStorage.setItem(NAME, id);
  }

  /** Deletes the work of all tabs. */
  async forget() {
    this.#database.close();
    await resultOf(indexedDB.deleteDatabase(NAME));
  }

  /** @returns {Promise<Summary[]>} */
  async #summaries(transaction = this.#database.transaction(STORES)) {
    const summaries = await resultOf(transaction.objectStore("summaries").getAll());
    return summaries.sort((one, other) => other.time - one.time);
  }
}
