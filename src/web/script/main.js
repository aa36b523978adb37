// Starts the page, and joins its parts.

import { acceptFiles } from "./adding.js";
import { courseFiles } from "./assets.js";
import { setUpDialogs, showLink } from "./dialogs.js";
import { find, onClick } from "./dom.js";
import { FilesDialog } from "./files-dialog.js";
import { Session } from "./session.js";
import { setUpLook, setUpSettings } from "./settings.js";
import { Storage } from "./storage.js";

const LINK_START = "#run=";
/** A link's lines become this file, and so have only the rights of a script. */
const LINK_FILE = "link.ludo";
/** A seed is short enough to copy from a projector. */
const SEEDS = 1e9;

const isLink = location.hash.startsWith(LINK_START);
const seed = (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % SEEDS;
const session = new Session({ seed, languages: navigator.languages, isLink });

/** @param {string} command */
function useCommand(command) {
  if (command.endsWith(" ")) session.box.offer(command);
  else session.enter({ lines: command });
}

function setUpControls() {
  const files = new FilesDialog(session, useCommand);
  acceptFiles(session, () => files.update());
  setUpDialogs();
  setUpLook();
  setUpSettings(session);
  onClick("#files", () => files.open());
  onClick("#choose-game", () => session.panel.toggleGames());
  onClick("#share", () => share().catch((error) => session.showFailure(error)));
  onClick("#stop", () => {
    session.stop();
    session.box.focus();
  });
  for (const button of ["#leave-lesson", "#leave-play"]) onClick(button, () => session.enter("leave"));
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("keydown", pressKey, { capture: true });
  document.addEventListener("click", (event) => {
    const part = event.target instanceof Element ? event.target.closest("[data-command]") : null;
    const isSelecting = getSelection()?.isCollapsed === false;
    if (part && !(isSelecting && part.closest("#log"))) useCommand(part.getAttribute("data-command") ?? "");
    // After a click with a mouse the user can type on. A finger would bring up the keyboard each time.
    const isMouse = event instanceof PointerEvent && event.pointerType === "mouse";
    const isInShell = part || (event.target instanceof Element && event.target.closest("#shell"));
    if (isMouse && isInShell && !isSelecting) session.box.focus();
  });
}

/**
 * The keys that mean the same wherever the focus is.
 * @param {KeyboardEvent} event
 */
function pressKey(event) {
  if (document.querySelector("dialog[open]") || event.isComposing) return;
  const { classList } = document.body;
  const box = find("#command", HTMLTextAreaElement);
  const { value, selectionStart, selectionEnd } = box;
  const hasSelection = getSelection()?.isCollapsed === false || selectionStart !== selectionEnd;
  const isStop = event.key === "Escape" ? value === "" : event.ctrlKey && event.key === "c" && !hasSelection;
  const takesKeys = classList.contains("playing") && value === "" && !event.metaKey && (!event.ctrlKey || event.altKey);
  const isGameKey =
    takesKeys && (event.target === box ? /^(.|Arrow.+|Backspace|Tab|Enter)$/u : /^(\S|Arrow.+)$/u).test(event.key);
  if (isStop && session.isBusy()) session.stop();
  else if (isStop && (classList.contains("in-lesson") || classList.contains("playing"))) session.enter("leave");
  else if (isGameKey) session.enter({ key: event.key });
  else return;
  event.preventDefault();
  event.stopPropagation();
}

async function share() {
  const { script, warning } = await session.inTurn(() => session.core.call("share", [...session.folder.own.keys()]));
  // Chat programs end a link at some signs that `encodeURIComponent` leaves as they are.
  const escape = (/** @type {string} */ sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  const lines = encodeURIComponent(script.trimEnd()).replace(/[!'()*]/g, escape);
  showLink(new URL(LINK_START + lines, location.href).href, warning);
}

async function loadFonts() {
  const faces = [true, false].flatMap((isMonospaced) => [false, true].map((isBold) => ({ isMonospaced, isBold })));
  const load = async (/** @type {Calls["font"][0]} */ face) => {
    const family = face.isMonospaced ? "DejaVu Sans Mono" : "DejaVu Sans";
    const font = new FontFace(family, await session.core.call("font", face), { weight: face.isBold ? "700" : "400" });
    document.fonts.add(await font.load());
  };
  await Promise.all(faces.map(load));
}

/** A link gets no storage, and so sees none of the user's files. */
async function keptWork() {
  if (isLink) return undefined;
  try {
    session.storage = await Storage.open(() => location.reload());
    return await session.storage.load();
  } catch {
    return (session.storage = undefined);
  }
}

async function start() {
  const { core, folder, box } = session;
  const [work, course] = await Promise.all([keptWork(), courseFiles()]);
  folder.course = course;
  folder.own = work?.files ?? folder.own;
  box.history = work?.history ?? [];
  const isRestored = await session.startCore(work?.session);
  await loadFonts();
  await session.refresh();
  document.body.classList.remove("starting");
  await session.resize();
  await core.call("tell", "started");
  if (course.size > 0) await core.call("tell", { course: [...course.keys()] });
  if (isRestored) await core.call("tell", "restored");
  if (!isLink && !session.storage) await core.call("tell", "notKept");
  // In a frame, the focus would scroll the other site's page. On a phone it would bring up the keyboard.
  if (window === top && !matchMedia("(pointer: coarse)").matches) box.focus();
}

async function runLink() {
  const { core, folder } = session;
  await core.call("tell", "link");
  let script;
  try {
    script = decodeURIComponent(location.hash.slice(LINK_START.length));
  } catch {
    return core.call("tell", "damagedLink");
  }
  await folder.write([[LINK_FILE, new TextEncoder().encode(script)]], true);
  const written = await session.run({ lines: `run ${LINK_FILE}` });
  return written.length > 0 ? core.call("tell", { written }) : null;
}

setUpControls();
session.inTurn(start).then(
  () => (isLink ? session.inTurn(runLink).catch((error) => session.showFailure(error)) : null),
  (error) => {
    document.body.className = "broken";
    find("#cannot-start pre", HTMLElement).textContent = String(error);
  },
);
