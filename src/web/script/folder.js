// The files of the page's working folder. The core has a copy, which this keeps the same.

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
function offerDownload(name, bytes) {
  const link = document.createElement("a");
  // With this type, a browser saves the file and never opens it as a part of the page's site.
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name.split("/").at(-1) ?? name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export class Folder {
  /**
   * The user's own files. A change makes a new map.
   * @type {Map<string, Bytes>}
   */
  own = new Map();
  /**
   * The files that are built into the page. An own file with the same name hides one.
   * @type {Map<string, Bytes>}
   */
  course = new Map();
  #core;

  /** @param {import("./core.js").Core} core */
  constructor(core) {
    this.#core = core;
  }

  all() {
    return new Map([...this.course, ...this.own]);
  }

  /** For a core that has just started. */
  async handToCore() {
    await Promise.all(
      [...this.all()].map(([name, bytes]) => this.#core.call("write", { name, bytes, mayReplace: true })),
    );
  }

  /**
   * Gives the names under which the files are listed.
   * @param {[string, Bytes][]} files
   * @param {boolean} mayReplace
   */
  async write(files, mayReplace) {
    const names = [];
    this.own = new Map(this.own);
    for (const [wanted, bytes] of files) {
      const name = await this.#core.call("write", { name: wanted, bytes, mayReplace });
      this.own.set(name, bytes);
      names.push(name);
    }
    return names;
  }

  /** @param {string[]} names */
  async remove(names) {
    this.own = new Map(this.own);
    for (const name of names) {
      const bytes = this.course.get(name);
      await (bytes ? this.#core.call("write", { name, bytes, mayReplace: true }) : this.#core.call("remove", name));
      this.own.delete(name);
    }
  }

  /**
   * Takes over what the core has written and removed.
   * @param {Changed} changed
   */
  async follow({ written, removed }) {
    if (written.length + removed.length === 0) return;
    const own = new Map(this.own);
    for (const name of removed) own.delete(name);
    for (const name of written) own.set(name, await this.#core.call("read", name));
    this.own = own;
  }

  /**
   * Several files become one zip, since a browser blocks a series of downloads.
   * @param {string[]} names
   */
  async download(names) {
    const [first] = names;
    if (first === undefined) return;
    if (names.length === 1) return offerDownload(first, await this.#core.call("read", first));
    const [top] = first.split("/");
    const zip = names.every((name) => name.startsWith(`${top}/`)) ? `${top}.zip` : "ludoteca.zip";
    offerDownload(zip, await this.#core.call("zip", names));
  }
}
