// What python.rs asks, and what it is told.

/** Each file by its path from the root of the copy. One that is not UTF-8 is a list of bytes. */
type PythonFiles = Record<string, string | number[]>;

interface PythonProject {
  files: PythonFiles;
  root: string;
  mainFile: string;
  workingFolder: string;
  package: string;
  limits: { seconds: number; output: number; memory: number; disk: number };
}

interface PythonLaunch {
  files: PythonFiles;
  arguments: string[];
  seed: number;
  script: string;
}

/** Asks what a run prints next. */
interface PythonQuestion {
  /** How many submissions the line has begun to test. */
  submission: number;
  /** Only the first question about a submission has this. */
  project: PythonProject | null;
  run: number;
  /** Only the first question about a run has this. */
  launch: PythonLaunch | null;
  /** What has been typed since the last question. An empty text ends the input. */
  inputs: string[];
  resetsClock: boolean;
}

type PythonEnding = "waiting" | "finished" | "error" | "time" | "output" | "memory" | "disk" | { unsupported: string };

interface PythonAnswer {
  output: string;
  ending: PythonEnding;
  filesRead: string[];
}

/** What Python's frame gets first. */
interface PyodideFiles {
  worker: string;
  loader: string;
  bindings: string;
  lock: string;
  wasm: Bytes;
  library: Bytes;
}

/** What a worker gets first. Without a snapshot, it only makes one. */
interface PythonParts {
  /** The addresses of the loader and of the bindings. */
  scripts: string[];
  lock: string;
  library: Bytes;
  module: WebAssembly.Module;
  snapshot: Bytes | null;
}
