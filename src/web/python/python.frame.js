// Runs inside Python's frame. It starts a worker for each request of the core, and ends it when told to.
// It reads no message of a worker.

/** @param {string} script */
const addressOf = (script) => `data:text/javascript,${encodeURIComponent(script)}`;

addEventListener("message", ({ source, data, ports: [core] }) => {
  if (source !== parent || !core) return;
  /** @type {PyodideFiles} */
  const { worker: script, loader, bindings, lock, wasm, library } = data;
  const scripts = [addressOf(loader), addressOf(bindings)];
  // All workers share the machine code, which the browser improves while it runs. It holds no data.
  const compiled = WebAssembly.compile(wasm);
  /** @type {Bytes | null} */
  let snapshot = null;
  core.onmessage = async ({ data: newSnapshot, ports: [questions, control] }) => {
    if (!questions || !control) return;
    snapshot ??= newSnapshot;
    const worker = new Worker(addressOf(script), { type: "module" });
    worker.onerror = ({ message }) => control.postMessage({ error: message ?? "Python" });
    control.onmessage = () => worker.terminate();
    try {
      worker.postMessage({ scripts, lock, library, snapshot, module: await compiled }, [questions]);
    } catch (error) {
      control.postMessage({ error: String(error) });
    }
  };
});
