// Runs every suite in one Chromium. CLUEC and CHROMIUM name the programs if they are not in the usual places.
import { after, before, describe } from 'node:test';
import { boardTests } from './boards.js';
import { helpTests } from './help.js';
import { layoutTests } from './layout.js';
import { savingTests } from './saving.js';
import { startBrowser, stopBrowser } from './session.js';

describe('a rendered page', () => {
  before(startBrowser);
  after(stopBrowser);
  describe('boards', boardTests);
  describe('help', helpTests);
  describe('saving', savingTests);
  describe('layout', layoutTests);
});
