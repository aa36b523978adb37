// The panel beside the transcript: the current game's picture with its buttons, or the choice of games.
//
// A part that has `data-command` runs that line when it is clicked. main.js does this for the whole page.

import { find, fromTemplate, make } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** The title and the buttons have the rest of the panel's height. */
const SHARE_OF_PICTURE = 0.85;

/** @param {Element} part */
function centreOf(part) {
  const { x, y, width, height } = part.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export class Panel {
  #panel = find("#panel", HTMLElement);
  #picture = find("#picture", HTMLElement);
  #buttons = find("#game-buttons", HTMLElement);
  /** @type {Scene | null} */
  #scene = null;
  /** The cells of the last search, which are animated only when they are new. */
  #search = "";

  constructor() {
    this.#picture.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!(event.target instanceof SVGElement) || document.body.classList.contains("playing")) return;
      if (arrow) this.#focusNeighbour(event.target, arrow);
      else if (event.key === "Enter" || event.key === " ")
        event.target.dispatchEvent(new Event("click", { bubbles: true }));
      else return;
      event.preventDefault();
    });
  }

  /** @param {Words["games"]} games */
  listGames(games) {
    const cards = games.map(({ name, title, command }) => {
      const card = fromTemplate("#game-card");
      card.dataset.command = command;
      card.classList.add(name);
      find("use", SVGUseElement, card).setAttribute("href", `#icon-${name}`);
      find("strong", HTMLElement, card).textContent = title;
      find("code", HTMLElement, card).textContent = command;
      return card;
    });
    find("#games", HTMLElement).replaceChildren(...cards);
  }

  /** About the picture's height divided by its width. While the games are listed, the picture has no size. */
  ratio() {
    const { clientWidth: width, clientHeight: height } = this.#panel;
    return width > 0 ? (SHARE_OF_PICTURE * height) / width : 1;
  }

  toggleGames() {
    this.#panel.classList.toggle("choosing", !this.#scene || !this.#panel.classList.contains("choosing"));
  }

  /** @param {Scene | null} scene */
  show(scene) {
    const old = this.#scene;
    this.#scene = scene;
    this.#panel.classList.toggle("choosing", !scene);
    if (!scene) return;
    find("#scene-title", HTMLElement).textContent = scene.title;
    if (scene.picture !== old?.picture) this.#draw(scene.picture);
    // A button that stays keeps the focus.
    const buttonsOf = (/** @type {Scene | null} */ one) => JSON.stringify([one?.commands, one?.directions]);
    if (buttonsOf(scene) !== buttonsOf(old)) this.#makeButtons(scene);
  }

  /** @param {string} svg is made by the core, which escapes all text in it */
  #draw(svg) {
    const focused = this.#parts().findIndex((part) => part === document.activeElement);
    this.#picture.innerHTML = svg;
    const parts = this.#parts();
    const current = parts[Math.min(Math.max(focused, 0), parts.length - 1)];
    for (const part of parts) {
      part.setAttribute("role", "button");
      part.tabIndex = part === current ? 0 : -1;
      const tooltip = document.createElementNS(part.namespaceURI, "title");
      tooltip.textContent = part.dataset.command ?? "";
      part.prepend(tooltip);
    }
    if (focused >= 0) current?.focus();
    const steps = [...this.#picture.querySelectorAll("g")].filter((group) => group.dataset.step);
    const search = steps.map((step) => step.innerHTML).join();
    for (const step of search === this.#search ? [] : steps) step.style.setProperty("--step", step.dataset.step ?? "");
    this.#picture.classList.toggle("searching", search !== this.#search);
    this.#search = search;
  }

  /** @param {Scene} scene */
  #makeButtons({ commands, directions }) {
    const arrows = directions.map(({ name, label, command }) => {
      const arrow = fromTemplate("#direction");
      Object.assign(arrow, { className: name, ariaLabel: label, title: `${label}: ${command}` });
      arrow.dataset.command = command;
      return arrow;
    });
    const buttons = commands.map((command) => make("button", { "data-command": command }, command));
    this.#buttons.replaceChildren(
      make("div", { class: "compass" }, ...arrows),
      make("div", { class: "commands" }, ...buttons),
    );
  }

  #parts() {
    return [...this.#picture.querySelectorAll("g")].filter((group) => group.dataset.command);
  }

  /**
   * The picture is one stop for Tab. The arrow keys move between its parts.
   * @param {SVGElement} part
   * @param {[number, number]} direction
   */
  #focusNeighbour(part, [right, down]) {
    const from = centreOf(part);
    const distances = this.#parts().map((other) => {
      const [x, y] = [centreOf(other).x - from.x, centreOf(other).y - from.y];
      const [ahead, aside] = [x * right + y * down, Math.abs(x * down + y * right)];
      return { other, distance: ahead > 1 ? ahead + 3 * aside : Infinity };
    });
    const [nearest] = distances.sort((one, other) => one.distance - other.distance || 0);
    if (!nearest || nearest.distance === Infinity) return;
    part.tabIndex = -1;
    nearest.other.tabIndex = 0;
    nearest.other.focus();
  }
}
