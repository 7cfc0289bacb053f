/** @import {Reply} from './types.js' */

/**
 * Half of a surrogate pair has no UTF-8, and would make the whole request unreadable.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\uFFFD') : value;
}

/**
 * Starts the engine in this thread, whether that is a worker's or Node's.
 * @param {typeof import('built-engine').default} create
 * @param {WebAssembly.Module} code
 * @param {(activity: string) => void} onProgress
 */
export async function connect(create, code, onProgress) {
  /** @type {import('built-engine').BuiltEngine} */
  const engine = await new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
    const instantiateWasm = (imports, done) => void WebAssembly.instantiate(code, imports).then(done, reject);
    create({ instantiateWasm, print: onProgress, printErr: () => {} }).then(resolve, reject);
  });
  return {
    bytesHeld: () => engine.HEAPU8.length,
    /**
     * Throws if the engine breaks down, after which it must not be used.
     * @param {object} request
     * @returns {Reply<any>}
     */
    answer(request) {
      const question = engine.stringToNewUTF8(JSON.stringify(request, wellFormed));
      const answer = question && engine._cluec_answer(question);
      if (!answer) throw new RangeError('out of memory');
      const text = engine.UTF8ToString(answer);
      engine._free(question);
      engine._free(answer);
      return JSON.parse(text);
    },
  };
}
