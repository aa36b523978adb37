// The list of files, and the editor for a text file.

import { confirmLabel } from "./dialogs.js";
import { find, fromTemplate, make, onClick } from "./dom.js";

/** @param {number} bytes */
function sizeInWords(bytes) {
  const [unit, size] = bytes < 1e6 ? ["kilobyte", Math.max(bytes / 1e3, 0.1)] : ["megabyte", bytes / 1e6];
  return size.toLocaleString(document.documentElement.lang, { style: "unit", unit, maximumFractionDigits: 1 });
}

export class FilesDialog {
  #dialog = find("#files-dialog", HTMLDialogElement);
  #editor = find("#editor", HTMLDialogElement);
  #name = find("#edited-name", HTMLInputElement);
  #text = find("#edited-text", HTMLTextAreaElement);
  #textBefore = "";
  /**
   * The folders whose files are shown.
   * @type {Set<string>}
   */
  #openFolders = new Set();
  #session;
  #onCommand;

  /**
   * @param {import("./session.js").Session} session
   * @param {(command: string) => void} onCommand
   */
  constructor(session, onCommand) {
    this.#session = session;
    this.#onCommand = onCommand;
    onClick("#new-file", () => this.#edit("", ""));
    onClick("#close-editor", () => this.#closeEditor());
    this.#editor.addEventListener("cancel", (event) => {
      event.preventDefault();
      void this.#closeEditor();
    });
    onClick("#save-file", () => this.#attempt(this.#editor, () => this.#save()));
  }

  open() {
    this.update();
    find(".problem", HTMLElement, this.#dialog).textContent = "";
    this.#dialog.showModal();
  }

  update() {
    const names = [...this.#session.folder.all().keys()].sort(new Intl.Collator(undefined, { numeric: true }).compare);
    find("#file-list", HTMLElement).replaceChildren(...this.#rows(names, ""));
  }

  /**
   * @param {string[]} names are all below `folder`
   * @param {string} folder is empty, or ends with a slash
   * @returns {HTMLElement[]}
   */
  #rows(names, folder) {
    const groups = Map.groupBy(names, (name) => /^[^/]*\/?/.exec(name.slice(folder.length))?.[0] ?? "");
    const files = this.#session.folder.all();
    return [...groups].map(([child, members]) => {
      const [path, isFolder] = [folder + child, child.endsWith("/")];
      const row = fromTemplate("#file-row");
      const own = members.filter((name) => this.#session.folder.own.has(name));
      find("use", SVGUseElement, row).setAttribute("href", isFolder ? "#icon-folder" : "#icon-file");
      find(".name", HTMLElement, row).textContent = child;
      find(".size", HTMLElement, row).textContent = sizeInWords(
        members.reduce((sum, name) => sum + (files.get(name)?.length ?? 0), 0),
      );
      /** @type {Record<string, (() => Promise<unknown>) | false>} */
      const actions = {
        name: isFolder ? async () => this.#toggle(path) : () => this.#use(path),
        edit: !isFolder && !/\.zip$/i.test(path) && (() => this.#editFile(path)),
        unpack: /\.zip$/i.test(path) && (() => this.#unpack(path)),
        download: () => this.#session.inTurn(() => this.#session.folder.download(members)),
        remove: own.length > 0 && (() => this.#remove(own)),
      };
      for (const [name, action] of Object.entries(actions)) {
        if (action) onClick(`.${name}`, () => this.#attempt(this.#dialog, action), row);
        else find(`.${name}`, HTMLElement, row).remove();
      }
      if (isFolder)
        Object.assign(find(".name", HTMLElement, row), {
          id: `folder ${path}`,
          ariaExpanded: this.#openFolders.has(path),
        });
      if (this.#openFolders.has(path)) row.append(make("ul", {}, ...this.#rows(members, path)));
      return row;
    });
  }

  /** @param {string} folder */
  #toggle(folder) {
    if (!this.#openFolders.delete(folder)) this.#openFolders.add(folder);
    this.update();
    document.getElementById(`folder ${folder}`)?.focus();
  }

  /** @param {string} name */
  async #use(name) {
    const command = await this.#session.core.call("commandFor", name);
    this.#dialog.close();
    this.#onCommand(command);
  }

  /** @param {string} name */
  async #unpack(name) {
    const { core, folder } = this.#session;
    await this.#session.change(async () => folder.follow(await core.call("unpack", name)));
    this.update();
  }

  /** @param {string[]} names */
  async #remove(names) {
    if (!(await confirmLabel("remove-question"))) return;
    await this.#session.change(() => this.#session.folder.remove(names));
    this.update();
  }

  /** @param {string} name */
  async #editFile(name) {
    this.#edit(name, await this.#session.inTurn(() => this.#session.core.call("text", name)));
  }

  /**
   * @param {string} name is empty for a new file
   * @param {string} text
   */
  #edit(name, text) {
    Object.assign(this.#name, { value: name, defaultValue: name });
    this.#text.value = text;
    this.#textBefore = this.#text.value;
    find(".problem", HTMLElement, this.#editor).textContent = "";
    this.#editor.showModal();
    this.#text.setSelectionRange(0, 0);
    (name === "" ? this.#name : this.#text).focus();
  }

  /** Under another name, the file is a copy and replaces nothing. */
  async #save() {
    this.#name.value = this.#name.value.trim();
    if (!this.#name.reportValidity()) return;
    const [name, bytes] = [this.#name.value, new TextEncoder().encode(this.#text.value)];
    const isSameFile = name === this.#name.defaultValue;
    if (!isSameFile || this.#text.value !== this.#textBefore) {
      await this.#session.change(async () => {
        await this.#session.core.call("checkRoom", bytes.length);
        await this.#session.folder.write([[name, bytes]], isSameFile);
      });
    }
    this.#editor.close();
    this.update();
  }

  async #closeEditor() {
    if (this.#text.value === this.#textBefore || (await confirmLabel("discard-question"))) this.#editor.close();
  }

  /**
   * Shows a failure in the dialog, which hides the transcript.
   * @param {HTMLDialogElement} dialog
   * @param {() => Promise<unknown>} action
   */
  async #attempt(dialog, action) {
    const problem = find(".problem", HTMLElement, dialog);
    problem.textContent = "";
    await action().catch((error) => (problem.textContent = error.message));
  }
}
