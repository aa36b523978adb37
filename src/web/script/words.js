// The page's own words. They come from the core's catalogues, in the language of the session.
//
// `data-text="NAME"` gives an element the text of `web-label.NAME`. `data-label="NAME"` gives it that
// text as its name and its tooltip.

import { find, make } from "./dom.js";

function labelled() {
  const roots = [document, ...[...document.querySelectorAll("template")].map((template) => template.content)];
  return roots.flatMap((root) => [...root.querySelectorAll("[data-text], [data-label]")]);
}

/**
 * @param {import("./core.js").Core} core
 * @param {string} language
 */
export async function translatePage(core, language) {
  const nameOf = (/** @type {Element} */ element) =>
    element.getAttribute("data-text") ?? element.getAttribute("data-label") ?? "";
  const words = await core.call("words", labelled().map(nameOf));
  for (const element of labelled()) {
    const text = words.labels[nameOf(element)] ?? "";
    if (element.hasAttribute("data-text")) element.textContent = text;
    else element.setAttribute("aria-label", text);
    if (element.matches("button[data-label]")) element.setAttribute("title", text);
  }
  const choice = find("#language", HTMLSelectElement);
  choice.replaceChildren(...words.languages.map(({ code, name }) => make("option", { value: code, lang: code }, name)));
  choice.value = document.documentElement.lang = language;
  return words;
}
