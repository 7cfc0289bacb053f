import { findAll } from './dom.js';

/** Room round a cell that is brought into sight, in pixels. It takes in the name over a row of tiles. */
const BREATHING_ROOM = 28;

/**
 * A filled slot is one big tile, though the button that fills it is small.
 * @param {HTMLElement} button
 */
export function faceOf(button) {
  return /** @type {HTMLElement} */ (button.closest('.filled') ?? button);
}

/**
 * The largest of the headings that stay in sight along one edge of a cell's part of the board.
 * @param {HTMLElement} button
 * @param {string} selector
 * @param {'offsetHeight' | 'offsetWidth'} size
 */
function headingSize(button, selector, size) {
  const part = button.closest('.scroller');
  return Math.max(0, ...(part ? findAll(part, selector) : []).map((heading) => heading[size]));
}

/**
 * Scrolls as little as it takes to show a cell clear of the headings, and of the tools at the foot of a phone.
 * @param {HTMLElement} button
 */
export function reveal(button) {
  const dock = button.closest('.puzzle')?.querySelector('.dock');
  const isUnder = dock instanceof HTMLElement && getComputedStyle(dock).bottom === '0px';
  const top = headingSize(button, '.heading-top', 'offsetHeight') + BREATHING_ROOM;
  const left = headingSize(button, '.heading-side', 'offsetWidth') + 4;
  const face = faceOf(button);
  face.style.scrollMargin = `${top}px 4px ${(isUnder ? dock.offsetHeight : 0) + 8}px ${left}px`;
  face.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/**
 * Headings can stick to the window only outside a box that scrolls, so a part of a board becomes such a box
 * only while it is too wide.
 */
export function scrollWhatIsTooWide() {
  const update = () => {
    const parts = findAll(document, '.scroller');
    const tooWide = parts.map((part) => part.scrollWidth > part.clientWidth + 1);
    parts.forEach((part, index) => {
      part.classList.toggle('scrolls', tooWide[index]);
      if (tooWide[index]) part.tabIndex = 0;
      else part.removeAttribute('tabindex');
    });
  };
  update();
  addEventListener('resize', update);
  addEventListener('toggle', update, true);
}

/**
 * How many pixels of an element's height are in the window.
 * @param {Element} part
 */
export function heightInSight(part) {
  const { top, bottom } = part.getBoundingClientRect();
  return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
}
