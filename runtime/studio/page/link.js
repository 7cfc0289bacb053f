// A link carries its puzzle after the `#`, which a browser never sends to a server.
/** @import {Example, Work} from './types.js' */
import { deflate, fromBase64, inflate, toBase64Url } from './bytes.js';
import { workFrom } from './shelf.js';

const MOST_BYTES = 16 * 2 ** 20;

/** @param {Work} work */
export async function linkTo({ name, text, tables }) {
  const packed = toBase64Url(await deflate(JSON.stringify({ name, text, tables })));
  return `${location.href.split('#')[0]}#puzzle=${packed}`;
}

/** @param {string} text */
export function isLink(text) {
  return /^\S*#puzzle=\S*$/.test(text.trim());
}

/**
 * @param {string} link
 * @returns {Promise<Example | null>} Null if the link is damaged.
 */
export async function puzzleIn(link) {
  try {
    const bytes = await inflate(fromBase64(link.trim().split('#puzzle=')[1]), MOST_BYTES);
    const { name, text, tables } = workFrom(JSON.parse(new TextDecoder().decode(bytes)));
    return text ? { name, text, tables } : null;
  } catch {
    return null;
  }
}
