// The frame that owns Python's workers, and shuts them in.
//
// It is sandboxed, so the workers have an origin of their own and none of the page's storage. Its policy
// forbids every request, and only a worker from a `data:` address keeps that policy.

import { asset } from "../script/assets.js";
import { make } from "../script/dom.js";

const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:";

/** @type {HTMLIFrameElement | undefined} */
let frame;

/**
 * Makes the frame. If there is an older one, its core has crashed, and its workers end with it.
 * @returns {Promise<PythonFrame>}
 */
export async function openPythonFrame() {
  /** @param {string} name */
  const text = async (name) => new TextDecoder().decode(await asset(name));
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  const srcdoc = `${policy}<script>${await text("python.frame.js")}</script>`;
  frame?.remove();
  const opened = (frame = make("iframe", { sandbox: "allow-scripts", hidden: "", srcdoc }));
  const loaded = new Promise((resolve) => opened.addEventListener("load", resolve));
  document.body.append(opened);
  const entries = PYODIDE_FILES.map(async (name) => [name, new Blob([await asset(name)])]);
  const [files, script] = await Promise.all([Promise.all(entries), text("python.worker.js"), loaded]);
  const { port1: port, port2 } = new MessageChannel();
  opened.contentWindow?.postMessage(script, "*", [port2]);
  return { port, files: Object.fromEntries(files) };
}
