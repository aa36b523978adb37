// The hidden frame that owns the core's worker, and passes on the calls and their answers.
//
// No message reaches a worker while it is busy, and shared memory needs headers that a school's server
// does not set. So "Stop" arrives in another way: each call has the address of a blob, which the worker
// reads from time to time, and "Stop" revokes that address. The page cannot do this itself, because in
// Chromium a page that was opened as a file shares no blobs with its workers.

const newAddress = () => URL.createObjectURL(new Blob(["."], { type: "text/plain" }));

addEventListener("message", ({ source, data: script, ports: [page] }) => {
  if (source !== parent || !page) return;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => page.postMessage(data);
  worker.onerror = ({ message }) => page.postMessage({ crash: message });
  let stopAddress = newAddress();
  page.onmessage = ({ data, ports }) => {
    if (data !== "stop") return worker.postMessage({ ...data, stopAddress }, [...ports]);
    URL.revokeObjectURL(stopAddress);
    stopAddress = newAddress();
    // A worker that waits for Python is not busy.
    worker.postMessage(data);
  };
});
