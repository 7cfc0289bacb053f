// Runs every suite, in one browser at a time. CLUEC, CHROMIUM and FIREFOX name the programs if they are not in
// the usual places. `node all.js firefox` runs one browser's share, and Node's --test-name-pattern picks tests.
import { after, before, describe } from 'node:test';
import { boardTests } from './boards.js';
import { helpTests } from './help.js';
import { keyboardTests, typingTests } from './keyboard.js';
import { layoutTests } from './layout.js';
import { markTests } from './marks.js';
import { printingTests } from './printing.js';
import { savingTests } from './saving.js';
import { startBrowser, stopBrowser } from './session.js';

function inBrowser(name, windowed, suites) {
  const title = `${windowed ? 'windowed' : 'headless'} ${name}`;
  if (!title.includes(process.argv[2] ?? '')) return;
  describe(title, () => {
    before(() => startBrowser(name, windowed));
    after(stopBrowser);
    for (const suite of suites) describe(suite.name, suite);
  });
}

const inputTests = [savingTests, keyboardTests, typingTests];
inBrowser('chromium', false, [boardTests, markTests, helpTests, layoutTests, ...inputTests]);
inBrowser('chromium', true, [printingTests]);
inBrowser('firefox', true, [...inputTests, printingTests]);
