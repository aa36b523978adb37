// The settings: language, theme and size of type, earlier sessions, and forgetting all.

import { confirmLabel } from "./dialogs.js";
import { find, make, onClick } from "./dom.js";

const KEY = "ludoteca look";

/** A browser may refuse its storage, as in a frame with a sandbox. The look then lasts until the next reload. */
function browserStorage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** The theme and the size of type are classes of the root element. */
export function setUpLook() {
  const root = document.documentElement;
  const isDark = () =>
    root.classList.contains("dark") ||
    (!root.classList.contains("light") && matchMedia("(prefers-color-scheme: dark)").matches);
  const show = () => {
    find("#theme", HTMLElement).ariaPressed = String(isDark());
    find("#large", HTMLElement).ariaPressed = String(root.classList.contains("large"));
  };
  const changed = () => {
    show();
    browserStorage()?.setItem(KEY, root.className);
  };
  root.className = browserStorage()?.getItem(KEY) ?? "";
  show();
  onClick("#theme", () => {
    root.classList.toggle("light", !root.classList.toggle("dark", !isDark()));
    changed();
  });
  onClick("#large", () => {
    root.classList.toggle("large");
    changed();
  });
}

/** @param {import("./session.js").Session} session */
export function setUpSettings(session) {
  const dialog = find("#settings-dialog", HTMLDialogElement);
  const language = find("#language", HTMLSelectElement);
  language.addEventListener("change", () => session.enter({ lines: `lang ${language.value}` }));

  onClick("#settings", async () => {
    const rows = ((await session.storage?.others()) ?? []).map(({ id, time, lastLine }) => {
      const when = new Date(time).toLocaleString(document.documentElement.lang, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      const button = make("button", { type: "button" }, make("time", {}, when), make("code", {}, lastLine));
      button.addEventListener("click", () => {
        session.storage?.choose(id);
        location.reload();
      });
      return make("li", {}, button);
    });
    find("#other-sessions", HTMLElement).replaceChildren(...rows);
    find("#kept-work", HTMLElement).hidden = !session.storage;
    dialog.showModal();
  });

  onClick("#forget", async () => {
    if (!(await confirmLabel("forget-question"))) return;
    await session.storage?.forget();
    browserStorage()?.removeItem(KEY);
    location.reload();
  });
}
