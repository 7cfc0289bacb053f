// node time_checks.js FILE...
// Checks each puzzle once in the studio's engine. Prints the reports, and the CPU seconds that it all took.
import { readFileSync } from 'node:fs';
import { startEngine } from './built.js';

const texts = process.argv.slice(2).map((path) => readFileSync(path, 'utf8'));
const engine = await startEngine();

function checkAll() {
  const before = process.cpuUsage();
  const reports = texts.map((text) => engine.answer({ call: 'check', text }).value.report);
  const { user, system } = process.cpuUsage(before);
  return { reports, seconds: (user + system) / 1e6 };
}

// The first rounds also pay for compiling the WebAssembly, which a page does once.
const rounds = Array.from({ length: 9 }, checkAll);
const [median] = rounds
  .map(({ seconds }) => seconds)
  .sort((a, b) => a - b)
  .slice(4);
console.log(JSON.stringify({ reports: rounds[0].reports, first: rounds[0].seconds, median }));
