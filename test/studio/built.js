// What `./run studio` has built. CLUEC_BUILD names the build folder if it is not the usual one.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { connect } from '../../runtime/studio/page/bridge.js';

const SKIPPED = 77;

export const root = fileURLToPath(new URL('../..', import.meta.url));
const build = process.env.CLUEC_BUILD ?? join(root, 'build');
export const studioPath = join(build, 'studio.html');
export const program = process.env.CLUEC ?? join(build, 'cluec');

if (!existsSync(studioPath)) {
  console.log('The studio is not built, so it is not tested. ./run studio builds it.');
  process.exit(SKIPPED);
}

/** The engine that is in the page, running in this thread. */
export async function startEngine(onProgress = () => {}) {
  const folder = join(build, 'studio', 'wasm');
  const { default: create } = await import(pathToFileURL(join(folder, 'engine.mjs')));
  return connect(create, await WebAssembly.compile(readFileSync(join(folder, 'engine.wasm'))), onProgress);
}
