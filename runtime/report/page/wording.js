/** @type {Record<string, string>} */
let templates = {};

/** @param {Record<string, string>} entries The page's part of the phrasebook. */
export function setWording(entries) {
  templates = entries;
}

/**
 * Fills slots as the phrasebook does, in the two forms that the page uses: `{name}`, and `{count|one=…|…}`.
 * @param {string} template
 * @param {Record<string, string | number>} slots
 * @returns {string}
 */
function fill(template, slots) {
  return template.replace(
    /\{(\w+)(?:\|((?:[^{}]|\{\w+\})*))?\}/g,
    (_, slot, /** @type {string=} */ forms) => {
      if (forms === undefined) return String(slots[slot]);
      const label = `${new Intl.PluralRules(document.documentElement.lang).select(Number(slots[slot]))}=`;
      const branches = forms.split('|');
      const labelled = branches.find((branch) => branch.startsWith(label));
      return fill(labelled?.slice(label.length) ?? branches[branches.length - 1], slots);
    },
  );
}

/**
 * A message in the page's language.
 * @param {string} key As in the phrasebook's page.txt, without "page.".
 * @param {Record<string, string | number>} slots
 */
export function say(key, slots = {}) {
  return fill(templates[key], slots);
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat(document.documentElement.lang).format(names);
}
