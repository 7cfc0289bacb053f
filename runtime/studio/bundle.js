// node bundle.js WORK OUTPUT
// Writes the studio as one file. WORK is the folder in which build.sh has put the engine and the packages.
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';

const [work, output] = process.argv.slice(2).map((path) => resolve(path));
const here = dirname(fileURLToPath(import.meta.url));
const root = join(here, '..', '..');
const esbuild = createRequire(join(work, 'package.json'))('esbuild');
/** @type {Set<string>} The folders of the npm packages that went into the page. */
const bundled = new Set();

/** @param {string[]} parts */
const read = (...parts) => readFileSync(join(...parts), 'utf8');

/** @param {string} entry */
function bundle(entry) {
  const { outputFiles, metafile } = esbuild.buildSync({
    entryPoints: [join(here, 'page', entry)],
    absWorkingDir: work,
    nodePaths: [join(work, 'node_modules')],
    alias: { 'built-engine': join(work, 'wasm', 'engine.mjs') },
    define: { 'import.meta.url': '""' },
    target: 'es2022',
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  for (const path of Object.keys(metafile.inputs)) {
    const folder = /node_modules\/(@[^/]+\/)?[^/]+/.exec(path);
    if (folder) bundled.add(folder[0]);
  }
  return /** @type {string} */ (outputFiles[0].text);
}

/** Each example, with the tables that it names. */
function examples() {
  const folder = join(root, 'examples');
  const files = readdirSync(folder).sort();
  const all = files
    .filter((file) => file.endsWith('.lp'))
    .map((file) => {
      const text = read(folder, file);
      const tables = files.filter((other) => text.includes(`"${other}"`));
      return {
        name: /^puzzle "(.*)"/m.exec(text)?.[1] ?? file,
        text,
        tables: Object.fromEntries(tables.map((table) => [table, read(folder, table)])),
      };
    });
  return all.sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** Call it after the last `bundle`. */
function notices() {
  const emscripten = String(process.env.EMSCRIPTEN_ROOT);
  const licences = [
    ['Emscripten', join(emscripten, 'LICENSE')],
    ['musl', join(emscripten, 'system/lib/libc/musl/COPYRIGHT')],
    ...[...bundled]
      .sort()
      .map((folder) => [folder.replace('node_modules/', ''), join(work, folder, 'LICENSE')]),
  ];
  const sections = licences.map(([name, path]) => {
    if (!existsSync(path)) throw new Error(`${name} has no licence at ${path}`);
    return `${name}\n${'-'.repeat(name.length)}\n\n${read(path)}`;
  });
  return [read(root, 'LICENSE'), read(root, 'runtime/package/NOTICES'), ...sections].join('\n');
}

/** @param {unknown} value */
const scriptJson = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');

/** @type {Record<string, string>} */
const parts = {
  styles: bundle('studio.css'),
  script: bundle('main.js'),
  worker: scriptJson(bundle('worker.js')),
  engine: deflateSync(readFileSync(join(work, 'wasm', 'engine.wasm')), { level: 9 }).toString('base64'),
  examples: scriptJson(examples()),
  version: /project\(cluec VERSION (\S+)/.exec(read(root, 'CMakeLists.txt'))?.[1] ?? '',
  notices: notices().replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
};
const page = read(here, 'page', 'studio.html').replace(/\{(\w+)\}/g, (_slot, name) => parts[name]);
writeFileSync(`${output}.part`, page);
renameSync(`${output}.part`, output);
