// Runs every suite, in one browser at a time. CLUEC, CHROMIUM and FIREFOX name the programs if they are not in
// the usual places. `node all.js firefox` runs one browser's share, and Node's --test-name-pattern picks tests.
import { boardTests } from './boards.js';
import { helpTests } from './help.js';
import { keyboardTests, typingTests } from './keyboard.js';
import { layoutTests } from './layout.js';
import { markTests } from './marks.js';
import { printingTests } from './printing.js';
import { savingTests } from './saving.js';
import { inBrowser } from './session.js';

const inputTests = [savingTests, keyboardTests, typingTests];
inBrowser('chromium', false, [boardTests, markTests, helpTests, layoutTests, ...inputTests]);
inBrowser('chromium', true, [printingTests]);
inBrowser('firefox', true, [...inputTests, printingTests]);
