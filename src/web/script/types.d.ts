// What the page and the Rust core send to each other. The Rust side is in the folder above.

/** Text in one style. A command that ends with a space has to be completed by the user. */
interface Span {
  style: string;
  text: string;
  command?: string;
}

/** A piece of the transcript. `wait` is the time in milliseconds before the next piece. */
interface Piece {
  kind: "echo" | "text" | "news" | "failure" | "frame" | "screen" | "clear";
  spans: Span[];
  wait: number;
  scene?: Scene;
}

/** A game's picture or a chart, with the buttons below it. */
interface Scene {
  title: string;
  picture: string;
  commands: string[];
  directions: { name: string; label: string; command: string }[];
}

interface View {
  language: string;
  prompt: Span[];
  hint: string;
  /** The number of the step, and the number of all steps. */
  lesson: [number, number] | null;
  isPlaying: boolean;
  scene: Scene | null;
}

interface Words {
  labels: Record<string, string>;
  games: { name: string; title: string; command: string }[];
  languages: { name: string; code: string }[];
}

interface Start {
  seed: number;
  languages: readonly string[];
  isLink: boolean;
}

interface Kept {
  save: string;
  recording: string | null;
}

interface Changed {
  written: string[];
  removed: string[];
}

type Bytes = Uint8Array<ArrayBuffer>;
type Input = { lines: string } | { key: string } | "leave";
type News =
  | "started"
  | "restored"
  | "restarted"
  | "notKept"
  | "link"
  | "damagedLink"
  | { course: string[] }
  | { added: string[] }
  | { replaced: string[] }
  | { written: string[] };

/** Each call of the core, with its argument and its result. */
interface Calls {
  start: [{ wasm: Bytes; start: Start }, null];
  resize: [[columns: number, lines: number, panelRatio: number], null];
  run: [Input, Changed];
  keep: [null, Kept];
  restore: [Kept, null];
  tell: [News, null];
  view: [null, View];
  words: [string[], Words];
  share: [string[], { script: string; warning: string }];
  highlight: [string, Span[]];
  complete: [string, { shown: string; text: string }[]];
  /** The text with its last line aligned, and the start of the next line if a block is open. */
  block: [string, [string, string | null]];
  checkRoom: [number, null];
  write: [{ name: string; bytes: Bytes; mayReplace: boolean }, string];
  read: [string, Bytes];
  text: [string, string];
  remove: [string, null];
  unpack: [string, Changed];
  zip: [string[], Bytes];
  commandFor: [string, string];
  font: [{ isMonospaced: boolean; isBold: boolean }, Bytes];
}

/** `stopAddress` can be read until the user stops the call. */
type Call = { [M in keyof Calls]: { method: M; argument: Calls[M][0]; stopAddress: string } }[keyof Calls];

/** What the worker sends. Each call gets one result, failure or crash, in the order of the calls. */
/** The worker asks for the user's permission, or for the frame in which Python runs. */
type PageQuestion = { permission: string } | { python: true };

type WorkerMessage =
  | { pieces: Piece[] }
  | { progress: number }
  | { question: PageQuestion }
  | { result: unknown }
  | { failure: string }
  | { crash: string };

declare module "*.py" {
  const source: string;
  export default source;
}
