/**
 * Strings among the children become text nodes, so a writer's words are never read as markup.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} kind
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function element(kind, attributes = {}, children = []) {
  const made = document.createElement(kind);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  for (const child of children) made.append(child);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function actionButton(label, action) {
  const button = element('button', { type: 'button', class: 'action' }, [label]);
  button.addEventListener('click', action);
  return button;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function findAll(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {ParentNode} root
 * @param {string} selector Must match.
 */
export function find(root, selector) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/**
 * The element of that kind on which an event happened, if any.
 * @param {Event} event
 * @param {string} selector
 */
export function targetOf(event, selector) {
  return /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(selector));
}

/**
 * An inline style that gives each category or unknown a colour of its own.
 * @param {number} index
 */
export function hueStyle(index) {
  const hues = [250, 45, 155, 345, 205, 300, 125, 20];
  return `--hue: ${hues[index % hues.length]}`;
}

/**
 * @param {string} text
 * @param {string} kind Its class.
 */
export function paragraph(text, kind = '') {
  return element('p', { class: kind }, [text]);
}

/** @param {string} name */
export function tag(name) {
  return element('div', { class: 'tag' }, [name]);
}

/**
 * The width of the longest part of a name that cannot wrap, in ems.
 * @param {string[]} names
 */
export function widestWord(names) {
  return widest(names.flatMap((name) => name.split(/[ -]/)));
}

/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/**
 * The width of the widest text, in ems.
 * @param {string[]} texts
 */
export function widest(texts) {
  if (!ruler) {
    ruler = /** @type {CanvasRenderingContext2D} */ (element('canvas').getContext('2d'));
    ruler.font = `100px ${getComputedStyle(document.body).fontFamily}`;
  }
  return Math.ceil(Math.max(...texts.map((text) => ruler?.measureText(text).width ?? 0))) / 100;
}
