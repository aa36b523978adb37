// The small dialogs: a question with yes or no, and the link that "Share" makes.

import { find } from "./dom.js";

/** A button with `data-closes` closes its dialog, with that value as the result. */
export function setUpDialogs() {
  for (const button of document.querySelectorAll("[data-closes]")) {
    button.addEventListener("click", () => button.closest("dialog")?.close(button.getAttribute("data-closes") ?? ""));
  }
}

/**
 * @param {string} question
 * @returns {Promise<boolean>}
 */
export function confirm(question) {
  const dialog = find("#question", HTMLDialogElement);
  find("p", HTMLElement, dialog).textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

/**
 * As `confirm`, for a question that stands in page.html.
 * @param {string} label
 */
export function confirmLabel(label) {
  return confirm(find(`[data-text="${label}"]`, HTMLElement).textContent);
}

/**
 * @param {string} address
 * @param {string} warning
 */
export function showLink(address, warning) {
  const dialog = find("#share-dialog", HTMLDialogElement);
  const field = find("input", HTMLInputElement, dialog);
  field.value = address;
  find(".warning", HTMLElement, dialog).textContent = warning;
  find("#link-is-local", HTMLElement).hidden = location.protocol !== "file:";
  const copied = find("#copied", HTMLElement);
  copied.hidden = true;
  find("#copy", HTMLElement).onclick = () => {
    field.select();
    // `navigator.clipboard` is missing on a server without HTTPS, and is refused in a frame.
    copied.hidden = !document.execCommand("copy");
  };
  dialog.showModal();
  field.select();
}
