const ENDINGS = 64;
const FIRST_ENDING = '?'.charCodeAt(0);

/**
 * Undoes the packing of html/word_packer.cpp.
 * @param {string} packed
 * @param {string[]} words
 */
export function unpackWords(packed, words) {
  const numbers = [...packed.matchAll(/(\d*)(\D)/g)].map(
    ([, quotient, ending]) => Number(quotient) * ENDINGS + ending.charCodeAt(0) - FIRST_ENDING,
  );
  return numbers.map((number) => words[number]).join(' ');
}
