/** @typedef {[top: bigint, bottom: bigint]} Fraction */

/**
 * The text without regard to case, spacing, or the style of quotes and dashes.
 * @param {string} text
 */
function plainForm(text) {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[‐‒–—−]/g, '-');
}

/**
 * The number that a text stands for, if it is one when written with these marks.
 * @param {string} plain
 * @param {string} point The decimal mark.
 * @param {string} group The mark between thousands, which counts only before three digits.
 * @returns {Fraction | undefined}
 */
function readNumber(plain, point, group) {
  const bare = plain.replace(/^([-+]?)[$€£¥]/, '$1').replace(/[$€£¥%]$/, '');
  const whole = `\\d*|[1-9]\\d{0,2}(?:[${group}']\\d{3})+`;
  const match = new RegExp(`^([-+]?)(${whole})(?:[${point}](\\d*))?(?:/([1-9]\\d*))?$`).exec(bare);
  if (!match) return undefined;
  const [, sign, units, decimals = '', divisor = '1'] = match;
  const digits = units.replace(/\D/g, '') + decimals;
  if (digits === '') return undefined;
  return [BigInt(sign + digits), BigInt(divisor) * 10n ** BigInt(decimals.length)];
}

/**
 * Whether what a player typed means the answer. "1,3" is 1.3 and never 13, while "1,300" may be either 1300 or
 * 1.3. "1.300" may be 1300 only in a language that writes it so.
 * @param {string} typed
 * @param {string} answer As the puzzle's file would have it.
 */
export function meansAnswer(typed, answer) {
  const [text, wanted] = [plainForm(typed), plainForm(answer)];
  const number = readNumber(wanted, '.', ',');
  if (!number) return text === wanted;
  const groupsByPoint = (1e6).toLocaleString(document.documentElement.lang).includes('.');
  const readings = [readNumber(text, '.', ','), readNumber(text, ',', groupsByPoint ? '.' : '')];
  return readings.some((reading) => reading && reading[0] * number[1] === number[0] * reading[1]);
}
