import { findAll } from './dom.js';

const PIXELS_IN_A_MILLIMETRE = 96 / 25.4;
/** The height within the margins, in millimetres: a little under the shorter of A4 and Letter, and the taller. */
const PAPERS = { portrait: { least: 246, most: 270 }, landscape: { least: 178, most: 189 } };
/** In points. A puzzle that does not fit at the last of these runs on to another page. */
const TYPE_SIZES = [11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7];
/** Below this size, what only repeats the board gives up its room. */
const CROWDED_SIZE = 10;

/** @typedef {keyof typeof PAPERS} Orientation */

/**
 * @param {HTMLElement} part
 * @param {Orientation} orientation
 */
function pagesTaken(part, orientation) {
  return Math.ceil(part.offsetHeight / PIXELS_IN_A_MILLIMETRE / PAPERS[orientation].least);
}

/**
 * Everything on paper is sized by the type, so this picks the largest with which the puzzle fits one page.
 * @param {HTMLElement} article
 * @param {Orientation} orientation
 */
function fitToPaper(article, orientation) {
  article.classList.remove(`${orientation}-long`);
  for (const size of TYPE_SIZES) {
    article.style.setProperty(`--${orientation}-size`, `${size}pt`);
    article.classList.toggle(`${orientation}-crowded`, size < CROWDED_SIZE);
    const isTooWide = [article, ...findAll(article, '.board')].some(
      (part) => part.scrollWidth > part.clientWidth + 1,
    );
    if (pagesTaken(article, orientation) <= 1 && !isTooWide) return;
  }
  article.classList.toggle(`${orientation}-long`, pagesTaken(article, orientation) > 1);
}

/**
 * Gives the contents their page numbers, which no browser can work out from styles.
 * @param {Orientation} orientation
 */
function numberPages(orientation) {
  let page = 1;
  for (const part of findAll(document, 'main > *')) {
    const labels = [
      ...findAll(document, `nav [href="#${part.id}"] .folio`),
      ...findAll(part, '.kicker .folio'),
    ];
    for (const label of labels) label.dataset[orientation] = String(page);
    const pages = pagesTaken(part, orientation);
    page += pages;
    // The part must take as many pages on the taller paper too.
    const height = pages > 1 && part.nextElementSibling ? (pages - 1) * PAPERS[orientation].most + 5 : 0;
    part.style.setProperty(`--${orientation}-height`, `${height}mm`);
  }
}

/**
 * Browsers still lay out for the screen when they announce printing, so the styles are swapped by hand.
 * @param {Orientation} orientation
 * @param {() => void} measure
 */
function withPrintStyles(orientation, measure) {
  const styles = findAll(document, 'style[media]');
  const media = styles.map((style) => String(style.getAttribute('media')));
  const applies = (/** @type {string} */ query) => query === 'print' || query.includes(orientation);
  styles.forEach((style, index) => style.setAttribute('media', applies(media[index]) ? 'all' : 'not all'));
  measure();
  styles.forEach((style, index) => style.setAttribute('media', media[index]));
}

/** The reader chooses the paper after this has run, so it prepares for both ways round. */
function layOutForPaper() {
  const position = { left: scrollX, top: scrollY };
  for (const orientation of /** @type {Orientation[]} */ (Object.keys(PAPERS))) {
    withPrintStyles(orientation, () => {
      for (const part of findAll(document, 'main > *')) part.style.removeProperty(`--${orientation}-height`);
      for (const article of findAll(document, '.puzzle')) fitToPaper(article, orientation);
      numberPages(orientation);
    });
  }
  scrollTo(position);
}

export function prepareForPrinting() {
  document.body.classList.toggle('numbers-its-pages', 'CSSMarginRule' in window);
  addEventListener('beforeprint', layOutForPaper);
}
