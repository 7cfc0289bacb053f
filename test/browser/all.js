// Runs every suite, in one browser at a time. CLUEC, CHROMIUM and FIREFOX name the programs if they are not in
// the usual places.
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
  describe(`in ${name}${windowed ? ', with a window' : ''}`, () => {
    before(() => startBrowser(name, windowed));
    after(stopBrowser);
    for (const suite of suites) describe(suite.name, suite);
  });
}

const inputTests = [savingTests, keyboardTests, typingTests];
inBrowser('chromium', false, [boardTests, markTests, helpTests, layoutTests, ...inputTests]);
inBrowser('chromium', true, [printingTests]);
inBrowser('firefox', true, [...inputTests, printingTests]);
