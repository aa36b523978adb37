// The worker in which the programs of one student run. That student's code can reach all that is here.

import startSource from "../../grader/test/start.py";
import { CAN_WAIT, Run } from "./run.js";
import runsSource from "./runs.py";

/** Only the newest runs can go on. */
const MAX_RUNS = 8;
const SIGINT = 2;
const WRITE_ONLY = 1;
const ACCESS_MODE = 3;

const INSTALL = `
import sys
def install(name, source):
    module = sys.modules[name] = type(sys)(name)
    exec(compile(source, f"<frozen {name}>", "exec"), vars(module))
install("start", ${JSON.stringify(startSource)})
install("ludoteca_runs", ${JSON.stringify(runsSource)})
del sys.modules["start"]
`;

/**
 * The worker has no network, so Pyodide's requests are answered from memory.
 * @param {PythonParts} parts
 */
async function startPyodide({ scripts, lock, library, module, snapshot }) {
  globalThis.fetch = async (address) => new Response(String(address).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const [{ loadPyodide }, bindings] = await Promise.all(scripts.map((address) => import(address)));
  return loadPyodide({
    indexURL: "file:///",
    createPyodideModule: bindings.default,
    lockFileContents: lock,
    env: { PYTHONHASHSEED: "1", PYTHONWARNINGS: "ignore", NO_COLOR: "1" },
    stdin: () => null,
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
}

class Interpreter {
  #pyodide;
  #runInPython;
  /** @type {PythonProject | undefined} */
  #project;
  /** @type {Map<number, {launch: PythonLaunch, inputs: string[]}>} */
  #runs = new Map();
  /** @type {{number: number, run: Run, ended: Promise<void>} | undefined} */
  #current;

  /** @param {any} pyodide */
  constructor(pyodide) {
    this.#pyodide = pyodide;
    this.#runInPython = pyodide.pyimport("ludoteca_runs").run;
    const { FS } = pyodide;
    const { open, write } = FS;
    FS.open = (/** @type {unknown[]} */ ...parts) => {
      const stream = open(...parts);
      if ((stream.flags & ACCESS_MODE) !== WRITE_ONLY) this.#noteRead(stream.path);
      return stream;
    };
    FS.write = (/** @type {unknown[]} */ ...parts) => {
      const count = write(...parts);
      if (this.#current) this.#current.run.bytesWritten += count;
      return count;
    };
    // Python looks at this "buffer" again and again while it runs, as if for Ctrl-C.
    const signal = () => (this.#current?.run.isOverLimit(pyodide._module.HEAP8.length) ? SIGINT : 0);
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: signal, set() {} }));
  }

  /** @param {PythonQuestion} question */
  async answer(question) {
    this.#project ??= question.project ?? undefined;
    if (question.launch) this.#runs.set(question.run, { launch: question.launch, inputs: [] });
    this.#runs.delete(question.run - MAX_RUNS);
    if (this.#current?.number === question.run) return this.#current.run.goOn(question);
    this.#current?.run.abandon();
    await this.#current?.ended;
    const [project, known] = [this.#project, this.#runs.get(question.run)];
    if (!project || !known) throw new Error("the run is not known");
    this.#makeCopy(project.root, { ...project.files, ...known.launch.files });
    const run = new Run(project.limits, known.inputs);
    const answer = run.goOn(question);
    this.#current = { number: question.run, run, ended: this.#execute(run, project, known.launch) };
    return answer;
  }

  /**
   * @param {Run} run
   * @param {PythonProject} project
   * @param {PythonLaunch} launch
   */
  async #execute(run, { root, workingFolder, mainFile, package: name }, { seed, script, arguments: words }) {
    // The run is the current one before Python starts.
    await null;
    const parts = [run, root, workingFolder, seed, mainFile, name, script, ...words];
    try {
      const isError = CAN_WAIT ? await this.#runInPython.callPromising(...parts) : this.#runInPython(...parts);
      this.#current = undefined;
      run.report(isError ? "error" : "finished");
    } catch (error) {
      // For example, the browser's own stack is full.
      this.#current = undefined;
      run.report({ unsupported: String(error).trim().split("\n").at(-1) ?? "" });
    }
  }

  /**
   * @param {string} root
   * @param {PythonFiles} files
   */
  #makeCopy(root, files) {
    const { FS } = this.#pyodide;
    // A new file system in place of the old one also forgets what the last run has written.
    if (FS.analyzePath(root).exists) FS.unmount(root);
    FS.mkdirTree(root);
    FS.mount(FS.filesystems.MEMFS, {}, root);
    for (const [name, content] of Object.entries(files)) {
      const path = `${root}/${name}`;
      try {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, typeof content === "string" ? content : Uint8Array.from(content));
      } catch {
        // Many paths are guesses, and a guess may be impossible, such as a folder inside a file.
      }
    }
  }

  /** @param {string} path */
  #noteRead(path) {
    const folder = `${this.#project?.root}/`;
    if (path.startsWith(folder)) this.#current?.run.filesRead.add(path.slice(folder.length));
  }
}

/**
 * @param {PythonParts} parts
 * @param {MessagePort} port
 */
async function serve(parts, port) {
  const pyodide = await startPyodide(parts);
  if (!parts.snapshot) {
    pyodide.runPython(INSTALL);
    return port.postMessage({ ready: pyodide.makeMemorySnapshot() });
  }
  const interpreter = new Interpreter(pyodide);
  port.onmessage = ({ data }) =>
    interpreter.answer(data).then(
      (answer) => port.postMessage({ ready: answer }),
      (error) => port.postMessage({ error: String(error) }),
    );
  port.postMessage({ ready: null });
}

addEventListener("message", ({ data, ports: [port] }) => {
  if (port) serve(data, port).catch((error) => port.postMessage({ error: String(error) }));
});
