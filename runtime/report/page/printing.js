import { findAll } from './dom.js';

/** What fits within the margins of both A4 and Letter, in CSS pixels. print.css sets the width. */
const PAPER_HEIGHT = (248 / 25.4) * 96;
/** In points. A puzzle that does not fit at the last of these runs on to another page. */
const TYPE_SIZES = [12, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7];
/** Below this size, the table of matches gives up its room. */
const CROWDED_SIZE = 10;

/**
 * Everything on paper is sized by the type, so this picks the largest with which the puzzle fits one page.
 * @param {HTMLElement} article
 */
function fitToPaper(article) {
  for (const size of TYPE_SIZES) {
    article.style.setProperty('--print-size', `${size}pt`);
    article.classList.toggle('crowded', size < CROWDED_SIZE);
    if (article.offsetHeight <= PAPER_HEIGHT && article.scrollWidth <= article.clientWidth) return;
  }
}

/**
 * Browsers still lay out for the screen when they announce printing, so the styles are swapped by hand.
 * @param {() => void} measure
 */
function withPrintStyles(measure) {
  const [screenStyle, printStyle] = findAll(document, 'style[media]');
  const position = { left: scrollX, top: scrollY };
  screenStyle.setAttribute('media', 'not all');
  printStyle.setAttribute('media', 'all');
  measure();
  screenStyle.setAttribute('media', 'screen');
  printStyle.setAttribute('media', 'print');
  scrollTo(position);
}

export function prepareForPrinting() {
  addEventListener('beforeprint', () => {
    withPrintStyles(() => findAll(document, '.puzzle').forEach(fitToPaper));
    const folded = findAll(document, '.solution:not([open])');
    const toggle = () => folded.forEach((solution) => solution.toggleAttribute('open'));
    toggle();
    addEventListener('afterprint', toggle, { once: true });
  });
}
