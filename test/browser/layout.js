import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { LAPTOP, PHONE, cluec, examplePage, generated, pageOf, play, puzzlePath } from './session.js';

const AXE = createRequire(import.meta.url).resolve('axe-core');
const BOARDS = 'cottages regatta birthday safe table sum square speakers talks envoys shelves island tokyo';

/** A book with every kind of board. */
function booklet(...options) {
  return cluec(['render', ...options, ...BOARDS.split(' ').map(puzzlePath)]);
}

/** Makes every kind of mark on every board, and leaves a hint showing. */
function markEveryBoard(page) {
  return page.$$eval('.puzzle', (puzzles) => {
    for (const puzzle of puzzles) {
      const press = (selector) => puzzle.querySelector(selector)?.click();
      for (const selector of ['[data-do="hint"]', '.offer button', '.number', '.clue:last-child .words'])
        press(selector);
      for (const selector of ['[data-do="hint"]', '.offer button', '[data-do="hint"]']) press(selector);
    }
  });
}

export function layoutTests() {
  play(
    'every board fits a phone without scrolling sideways',
    async (player) => {
      await player.show(booklet());
      const tooWide = await player.page.$$eval('html, .scroller:not(:has(.matches))', (parts) =>
        parts.filter((part) => part.scrollWidth > 360).map((part) => part.firstElementChild.className),
      );
      assert.deepEqual(tooWide, []);
    },
    PHONE,
  );

  play(
    'a phone keeps the chosen clue in sight',
    async (player) => {
      await player.open('cottages');
      await player.page.locator('.words').last().tap();
      await player.press('Strike out this clue');
      assert.match(await player.page.locator('.pinned .quote').innerText(), /^1 Ada/);
      await player.press('Previous clue');
      assert.match(await player.page.locator('.pinned .quote').innerText(), /^3 Cleo/);
    },
    PHONE,
  );

  play(
    'a phone keeps each heading in one piece, and ten digits on one line',
    async (player) => {
      const rowsOf = (selector) =>
        player.page.$$eval(selector, (parts) => {
          const lines = parts.flatMap((part) => {
            const text = new Range();
            text.selectNodeContents(part);
            return [...text.getClientRects()];
          });
          return new Set(lines.map(({ top }) => top)).size;
        });
      await player.show(examplePage('exam-game'));
      assert.equal(await rowsOf('.place'), 1);
      await player.show(pageOf('unknown digit: 0..9', 'digit = 3'));
      assert.equal(await rowsOf('.tile'), 1);
    },
    PHONE,
  );

  play('the colours follow light and dark', async (player) => {
    await player.open('cottages');
    const brightness = async (colorScheme) => {
      await player.page.emulateMedia({ colorScheme });
      return player.page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
    };
    assert.ok((await brightness('light')) > 200);
    assert.ok((await brightness('dark')) < 50);
  });

  play('every control has a name for screen readers', async (player) => {
    await player.show(booklet());
    const outline = await player.page.locator('main').ariaSnapshot();
    assert.match(outline, /button "Ada – cottage 1: open"/);
    assert.doesNotMatch(outline, /- (button|switch|textbox|combobox)(:| \[|$)/m);
  });

  for (const colorScheme of ['light', 'dark']) {
    play(
      `axe finds nothing serious on any board in ${colorScheme} colours`,
      async (player) => {
        await player.show(booklet('--tables'));
        await markEveryBoard(player.page);
        await player.page.evaluate(readFileSync(AXE, 'utf8'));
        const { violations } = await player.page.evaluate(() =>
          window.axe.run({ resultTypes: ['violations'] }),
        );
        const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
        assert.deepEqual(
          serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          [],
        );
      },
      { colorScheme },
    );
  }

  play(
    'a line by the board says how to mark, and unfolds into the rules',
    async (player) => {
      await player.open('birthday');
      assert.ok(await player.sees(player.page.getByText('Click a candidate to strike it out')));
      await player.page.getByText('How to play').click();
      assert.match(await player.page.locator('.help').innerText(), /The goal is.*heading to group/s);
    },
    LAPTOP,
  );

  play(
    'all seven columns of a list can be brought into sight',
    async (player) => {
      await player.show(cluec(['render', '-'], generated('--dialogue --size 6x7 --seed 1')));
      const last = player.page.locator('.candidate').first().locator('span').nth(6);
      await last.scrollIntoViewIfNeeded();
      assert.ok(await player.sees(last));
      assert.equal(
        await player.page.locator('.scrolls').evaluate((part) => getComputedStyle(part).overflowX),
        'auto',
      );
      assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), 360);
    },
    PHONE,
  );

  play('Japanese headings stand upright, and long words keep their start', async (player) => {
    await player.open('tokyo');
    const turn = (name) =>
      player.page
        .locator(`.stair-heads [title^="${name}"]`)
        .evaluate((label) => getComputedStyle(label).rotate);
    assert.deepEqual([await turn('東京'), await turn('tea')], ['none', '180deg']);
    const startIsShown = await player.page.locator('.band > .labels [title^="Llan"]').evaluate((label) => {
      const start = new Range();
      start.setStart(label.firstChild.firstChild, 0);
      start.setEnd(label.firstChild.firstChild, 1);
      const [letter, box] = [start, label].map((part) => part.getBoundingClientRect());
      return letter.left >= box.left && letter.top >= box.top;
    });
    assert.ok(startIsShown);
  });

  play('more than 500 candidates are listed in a table', async (player) => {
    const rows = Array.from({ length: 501 }, (_, row) => `${Math.floor(row / 30)}, ${row % 30}`);
    await player.show(pageOf('candidates x, y', ...rows, 'end', 'x = 1', 'y = 2'));
    assert.equal(await player.page.locator('.listing tbody tr').count(), 501);
    assert.ok((await player.page.locator('.setup').innerText()).length < 300);
  });

  play(
    "the staircase's headings stay in sight",
    async (player) => {
      await player.open('regatta');
      await player.page
        .locator('.band')
        .last()
        .evaluate((band) => band.scrollIntoView({ block: 'end' }));
      assert.ok(await player.sees(player.page.locator('.stair-heads .label')));
    },
    { viewport: { width: 1000, height: 500 } },
  );

  play('a circle is drawn round, with who has been placed', async (player) => {
    await player.open('table');
    await player.tick('Arthur – seat 1');
    const seats = player.page.locator('.seat');
    const [first, second, fourth] = await Promise.all([0, 1, 3].map((seat) => seats.nth(seat).boundingBox()));
    assert.ok(fourth.y < second.y && second.y < first.y && second.x > first.x);
    assert.match(await seats.first().innerText(), /Arthur/);
  });

  play("automatic crosses look unlike the player's own", async (player) => {
    const looks = (label) =>
      player
        .cell(label)
        .evaluate(
          (cell) => getComputedStyle(cell).textDecoration + getComputedStyle(cell, '::after').background,
        );
    for (const [name, tick, own, automatic] of [
      ['cottages', 'Ada – cottage 1', 'Ben – cottage 3', 'Ada – cottage 2'],
      ['bakers', 'Ann – ginger', 'Bob – plum', 'Bob – ginger'],
    ]) {
      await player.open(name);
      await player.tick(tick);
      await player.cell(own).click();
      assert.equal(await player.markOf(automatic), await player.markOf(own));
      assert.notEqual(await looks(automatic), await looks(own));
    }
  });

  play('the contents show each level and what is solved, and each puzzle links back', async (player) => {
    const { page } = player;
    await player.open('bakers', 'cottages');
    await player.tick('Ann – ginger', 'Ann – $2', 'Bob – lemon', 'Bob – $4');
    await page.getByRole('link', { name: 'Contents' }).last().click();
    assert.ok(await player.sees(page.locator('nav a')));
    const [first, second] = await page.locator('nav a').allInnerTexts();
    assert.match(first, /The bake sale\s+✓ solved\s+easy/);
    assert.match(second, /Three cottages\s+easy/);
  });

  play("a printed board shows none of the player's marks", async (player) => {
    const printed = async () => {
      await player.page.emulateMedia({ media: 'print' });
      const picture = await player.page.screenshot({ fullPage: true });
      await player.page.emulateMedia({ media: 'screen' });
      return picture;
    };
    for (const name of ['bakers', 'safe', 'square', 'talks']) {
      await player.open(name);
      const empty = await printed();
      await player.followHintsToTheEnd();
      assert.ok(empty.equals(await printed()), name);
    }
  });
}
