// Runs inside Python's frame. It starts a worker for each request of the core, and ends it when told to.
// It reads no message of a worker.

addEventListener("message", ({ source, data: script, ports: [core] }) => {
  if (source !== parent || !core) return;
  core.onmessage = ({ data: parts, ports: [questions, control] }) => {
    if (!questions || !control) return;
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(script)}`, { type: "module" });
    worker.postMessage(parts, [questions]);
    worker.onerror = ({ message }) => control.postMessage({ error: message ?? "Python" });
    control.onmessage = () => worker.terminate();
  };
});
