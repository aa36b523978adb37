// The frame that owns Python's workers, and shuts them in.
//
// It is sandboxed, so the workers have an origin of their own and none of the page's storage. Its policy
// forbids every request, and only a worker from a `data:` address keeps that policy.

import { asset, textAsset } from "../script/assets.js";
import { make } from "../script/dom.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:";

/** @type {HTMLIFrameElement | undefined} */
let frame;

/**
 * Makes the frame. If there is an older one, its core has crashed, and its workers end with it.
 * Gives the port on which python.frame.js takes requests.
 */
export async function openPythonFrame() {
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  const srcdoc = `${policy}<script>${await textAsset("python.frame.js")}</script>`;
  frame?.remove();
  const opened = (frame = make("iframe", { sandbox: "allow-scripts", hidden: "", srcdoc }));
  const loaded = new Promise((resolve) => opened.addEventListener("load", resolve));
  document.body.append(opened);
  /** @type {PyodideFiles} */
  const files = {
    worker: await textAsset("python.worker.js"),
    loader: await textAsset("pyodide.mjs"),
    bindings: await textAsset("pyodide.asm.mjs"),
    lock: await textAsset("pyodide-lock.json"),
    wasm: await asset("pyodide.asm.wasm"),
    library: await asset("python_stdlib.zip"),
  };
  await loaded;
  const { port1: port, port2 } = new MessageChannel();
  opened.contentWindow?.postMessage(files, "*", [port2]);
  return port;
}
