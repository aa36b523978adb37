// The files that build.py has packed into the page, each with gzip and base64.

function elements() {
  return [...document.querySelectorAll("script[data-asset]")];
}

/**
 * Python's files stand at the end of the page, so this may have to wait until all of it has arrived.
 * @param {string} name
 * @returns {Promise<Bytes>}
 */
export async function asset(name) {
  const packed = () => elements().find((element) => element.getAttribute("data-asset") === name);
  if (!packed()?.nextSibling && document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const binary = atob(packed()?.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** @param {string} name */
export async function textAsset(name) {
  return new TextDecoder().decode(await asset(name));
}

/** The files that `build.py --with` has built in, by their names. */
export async function courseFiles() {
  const folder = "course/";
  const names = elements().map((element) => element.getAttribute("data-asset") ?? "");
  /** @type {Map<string, Bytes>} */
  const files = new Map();
  for (const name of names.filter((name) => name.startsWith(folder))) {
    files.set(name.slice(folder.length), await asset(name));
  }
  return files;
}
