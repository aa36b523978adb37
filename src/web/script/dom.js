// Finding and making the elements of the page. Text always goes in as text, never as markup.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} parent
 * @returns {T}
 */
export function find(selector, type, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new TypeError(`page.html has no ${selector}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * A copy of the element in a template of page.html.
 * @param {string} selector
 */
export function fromTemplate(selector) {
  return find("*", HTMLElement, document.importNode(find(selector, HTMLTemplateElement).content, true));
}

/**
 * @param {string} selector
 * @param {() => unknown} action
 * @param {ParentNode} parent
 */
export function onClick(selector, action, parent = document) {
  find(selector, HTMLElement, parent).addEventListener("click", action);
}

/** @param {Span[]} spans */
export function styled(spans) {
  const fragment = document.createDocumentFragment();
  for (const { style, text, command } of spans) {
    if (command) {
      // Indentation and padding are not a part of the link.
      const [, before = "", words = "", after = ""] = /^(\s*)(.*\S|)(\s*)$/s.exec(text) ?? [];
      fragment.append(before, make("span", { class: style, role: "link", "data-command": command }, words), after);
    } else {
      fragment.append(style === "plain" ? text : make("span", { class: style }, text));
    }
  }
  return fragment;
}
