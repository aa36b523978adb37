// Adding files and folders, by dropping them on the page or by choosing them.

import { find, onClick } from "./dom.js";

/** @typedef {[string, File][]} NamedFiles */

/**
 * Hidden files below a folder, such as those of git, are many and of no use here.
 * @param {string} path
 */
function isHidden(path) {
  return path.includes("/.");
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<NamedFiles>}
 */
async function filesBelow(entry) {
  const path = entry.fullPath.slice(1);
  if (isHidden(path)) return [];
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [[path, await new Promise((resolve, reject) => file.file(resolve, reject))]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {NamedFiles} */
  let files = [];
  // A browser lists a large folder in several parts.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const part = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (part.length === 0) return files;
    files = files.concat(...(await Promise.all(part.map(filesBelow))));
  }
}

/**
 * @param {DataTransferItem} item
 * @returns {Promise<NamedFiles>}
 */
async function droppedFiles(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) return filesBelow(entry);
  return file ? [[file.name, file]] : [];
}

/**
 * @param {import("./session.js").Session} session
 * @param {NamedFiles} files
 */
async function add({ core, folder }, files) {
  if (files.length === 0) return;
  await core.call(
    "checkRoom",
    files.reduce((sum, [, file]) => sum + file.size, 0),
  );
  /** @type {[string, Bytes][]} */
  const contents = [];
  // A Mac stores an accent apart from its letter, and a keyboard does not.
  for (const [name, file] of files) contents.push([name.normalize(), new Uint8Array(await file.arrayBuffer())]);
  const before = folder.all();
  const added = await folder.write(contents, true);
  const replaced = added.filter((name) => before.has(name));
  await core.call("tell", { added });
  if (replaced.length > 0) await core.call("tell", { replaced });
}

/**
 * @param {import("./session.js").Session} session
 * @param {() => void} onAdded
 */
export function acceptFiles(session, onAdded) {
  /** @param {() => Promise<NamedFiles>} files */
  const accept = (files) =>
    session.change(async () => add(session, await files())).then(onAdded, (error) => session.showFailure(error));

  for (const kind of ["files", "folder"]) {
    const input = find(`#chosen-${kind}`, HTMLInputElement);
    onClick(`#add-${kind}`, () => input.click());
    input.addEventListener("change", () => {
      /** @type {NamedFiles} */
      const files = [...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);
      input.value = "";
      void accept(async () => files.filter(([path]) => !isHidden(path)));
    });
  }

  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type !== "drop") return;
      // The items can be reached only during the event.
      const dropped = Promise.all([...event.dataTransfer.items].map(droppedFiles));
      void accept(async () => (await dropped).flat());
    });
  }
}
