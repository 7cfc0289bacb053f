/** @import {Calls, Reply} from './types.js' */
import { find } from '../../report/page/dom.js';
import { fromBase64, inflate } from './bytes.js';

/** @type {{code: WebAssembly.Module, script: string}} */
let built;

/** Unpacks and compiles the engine, once for all workers. */
export async function loadEngine() {
  const packed = fromBase64(String(find(document, '#engine').textContent));
  const script = new Blob([JSON.parse(String(find(document, '#worker').textContent))], {
    type: 'text/javascript',
  });
  const code = await WebAssembly.compile(await inflate(packed, Infinity));
  built = { code, script: URL.createObjectURL(script) };
}

/**
 * @param {string} message
 * @param {string} help
 * @returns {Reply<never>}
 */
function failure(message, help) {
  return { value: null, problems: [{ severity: 'error', message, help }] };
}

/**
 * A worker that answers calls in turn. A page opened from a file cannot share memory with it, so the only way
 * to stop a search is to end the worker. It holds nothing that would be missed.
 */
export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{request: object, settle: (reply: Reply<any>) => void}[]} The first is being answered. */
  #calls = [];
  #onActivity;

  /** @param {(activity: string | null) => void} onActivity Is told null when there is nothing left to do. */
  constructor(onActivity = () => {}) {
    this.#onActivity = onActivity;
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} call
   * @param {Calls[Name][0]} fields
   * @returns {Promise<Reply<Calls[Name][1]>>}
   */
  ask(call, fields) {
    return new Promise((settle) => {
      if (this.#calls.push({ request: { call, ...fields }, settle }) === 1) this.#sendNext();
    });
  }

  /** Gives up the calls in hand, since their answers are no longer wanted. */
  abandon() {
    this.#endAll({ value: null, problems: [], isStale: true });
  }

  /** The same, at the person's wish. */
  stop() {
    this.#endAll({ value: null, problems: [{ severity: 'note', message: 'stopped before it was done' }] });
  }

  /** @param {Reply<never>} reply */
  #endAll(reply) {
    if (this.#calls.length === 0) return;
    this.#retire();
    for (const call of this.#calls.splice(0)) call.settle(reply);
    this.#onActivity(null);
  }

  #retire() {
    this.#worker?.terminate();
    this.#worker = null;
  }

  #sendNext() {
    this.#onActivity(this.#calls.length > 0 ? 'working' : null);
    if (this.#calls.length === 0) return;
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage({ request: this.#calls[0].request });
  }

  #startWorker() {
    const worker = new Worker(built.script);
    /** @param {{activity?: string, breakdown?: string, reply?: Reply<any>, isSpent?: boolean}} message */
    const receive = ({ activity, breakdown, reply, isSpent }) => {
      if (worker !== this.#worker) return;
      if (activity !== undefined) return this.#onActivity(activity);
      if (!reply || isSpent) this.#retire();
      const help = `your text is safe; the puzzle may be too large for this browser (${breakdown})`;
      this.#calls.shift()?.settle(reply ?? failure('the engine could not finish', help));
      this.#sendNext();
    };
    worker.addEventListener('message', ({ data }) => receive(data));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      receive({ breakdown: event.message });
    });
    worker.postMessage({ code: built.code });
    return worker;
  }
}
