import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cluec, generated, play, puzzlePath } from './session.js';

const PAPERS = [{ format: 'A4' }, { format: 'Letter' }, { format: 'A4', landscape: true }];
const BOARDS = ['cottages', 'regatta', 'birthday', 'safe', 'square', 'shelves'].map(puzzlePath);

/** The text of each printed page. */
async function printedPages(page, paper) {
  const text = execFileSync('pdftotext', ['-layout', '-', '-'], {
    input: await page.pdf(paper),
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
    }
  });

  play('printing leaves the answers folded on screen', async (player) => {
    const { page } = player;
    await player.show(cluec(['render', '--answers', puzzlePath('bakers')]));
    await page.evaluate(() => {
      window.answersInSight = [];
      const look = () =>
        window.answersInSight.push(document.querySelector('.solution table').checkVisibility());
      for (const type of ['beforeprint', 'afterprint']) addEventListener(type, look);
    });
    await player.press('Print');
    await page.waitForFunction(() => window.answersInSight.length >= 2);
    assert.equal(await page.evaluate(() => window.answersInSight.includes(true)), false);
    assert.match((await printedPages(page, PAPERS[0]))[1], /\$2 +Ann +ginger/);
  });
}
