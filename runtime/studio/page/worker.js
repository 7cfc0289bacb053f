// The first message brings the compiled engine, and each later one is a request.
import create from 'built-engine';
import { connect } from './bridge.js';

/** WebAssembly never gives memory back, so a worker that has taken more than this is replaced. */
const MOST_BYTES_KEPT = 256 * 2 ** 20;

/** @type {ReturnType<typeof connect>} */
let connection;
let lastActivity = '';

/** @param {string} activity */
function report(activity) {
  if (activity !== lastActivity) postMessage({ activity });
  lastActivity = activity;
}

addEventListener('message', async ({ data }) => {
  if (data.code) {
    connection = connect(create, data.code, report);
    return;
  }
  lastActivity = '';
  try {
    const engine = await connection;
    postMessage({ reply: engine.answer(data.request), isSpent: engine.bytesHeld() > MOST_BYTES_KEPT });
  } catch (error) {
    postMessage({ breakdown: String(error) });
  }
});
