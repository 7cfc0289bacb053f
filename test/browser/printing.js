import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cluec, generated, play, puzzlePath } from './session.js';

/** In centimetres. */
const A4 = { width: 21, height: 29.7 };
const LETTER = { width: 21.59, height: 27.94 };
const PAPERS = [A4, LETTER, { ...A4, landscape: true }];
const BOARDS = ['cottages', 'regatta', 'birthday', 'safe', 'square', 'shelves'].map(puzzlePath);

/** The text of each printed page. */
async function printedPages(page, { width, height, landscape }) {
  // Playwright sends Firefox a number of inches where it expects centimetres.
  const unit = page.context().browser().browserType().name() === 'firefox' ? 'in' : 'cm';
  const text = execFileSync('pdftotext', ['-layout', '-', '-'], {
    input: await page.pdf({ width: width + unit, height: height + unit, landscape }),
    encoding: 'utf8',
  });
  return text.split('\f').slice(0, -1);
}

export function printingTests() {
  play(
    'a book has a title page, and each puzzle whole on the page that the contents give',
    async (player) => {
      await player.show(cluec(['render', '--title', 'Rainy days', '--answers', ...BOARDS]));
      for (const paper of PAPERS) {
        const pages = await printedPages(player.page, paper);
        assert.match(pages[0], /Rainy days/);
        assert.match(pages[1], /The Saltmarsh regatta +\w+ +4\b/);
        assert.match(pages[1], /Solutions +9\b/);
        // The last clue, then a heading of the board.
        for (const part of [/The Saltmarsh regatta/, /\b16 /, /Tobermory/, /\b4\s*\n/])
          assert.match(pages[3], part);
        assert.match(pages[4], /Cheryl's birthday/);
        assert.match(pages[8], /Solutions\s+Puzzle 1: Three cottages\s+cottage +owner/);
      }
    },
  );

  play('a large puzzle prints no blank page, and no heading without its table', async (player) => {
    await player.show(cluec(['render', '--answers', '-'], generated('--size 10x4 --seed 1')));
    for (const paper of PAPERS) {
      const pages = await printedPages(player.page, paper);
      for (const text of pages) assert.ok(text.trim().length > 100, `a page has only "${text.trim()}"`);
      assert.match(
        pages.find((text) => /^\s*Solution\b/m.test(text)),
        /Solution\s+.+\s+(.+\s+){11}/,
      );
    }
  });

  play('printing leaves the answers folded on screen', async (player) => {
    const { page } = player;
    await player.show(cluec(['render', '--answers', puzzlePath('bakers')]));
    await page.evaluate(() => {
      window.answersInSight = [];
      const table = document.querySelector('.solution table');
      // Firefox still has the paper's styles when it says that printing is over.
      const look = () => window.answersInSight.push(matchMedia('screen').matches && table.checkVisibility());
      for (const type of ['beforeprint', 'afterprint']) addEventListener(type, look);
    });
    await player.press('Print');
    await page.waitForFunction(() => window.answersInSight.length >= 2);
    assert.equal(await page.evaluate(() => window.answersInSight.includes(true)), false);
    assert.equal(await page.locator('.solution table').isVisible(), false);
    assert.match((await printedPages(page, A4))[1], /\$2 +Ann +ginger/);
  });
}
