// The studio from end to end, opened from its file with the network off.
import './built.js';
import { inBrowser } from '../browser/session.js';
import { fileTests, keepingTests } from './keeping.js';
import { lookTests } from './looks.js';
import { generateTests, pasteTests, playTests, writeTests } from './uses.js';

inBrowser('chromium', false, [
  pasteTests,
  writeTests,
  generateTests,
  playTests,
  fileTests,
  keepingTests,
  lookTests,
]);
inBrowser('firefox', true, [fileTests]);
