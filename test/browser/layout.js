import assert from 'node:assert/strict';
import { cluec, play, puzzlePath } from './session.js';

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } };
const BOARDS = ['cottages', 'regatta', 'birthday', 'safe'].map(puzzlePath);

/** A puzzle of each board, and a 6x6. */
function booklet(...options) {
  return cluec(['render', ...options, ...BOARDS, '-'], cluec(['generate', '--size', '6x6', '--seed', '1']));
}

async function pageCount(page, format) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
}

export function layoutTests() {
  play(
    'every board fits a phone without scrolling sideways',
    async (player) => {
      await player.show(booklet());
      const tooWide = await player.page.$$eval('html, .scroller:not(:has(table))', (parts) =>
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

  play('each puzzle prints on one page, with the answers after them', async (player) => {
    await player.show(booklet());
    for (const format of ['A4', 'Letter']) assert.equal(await pageCount(player.page, format), 5);
    await player.show(booklet('--answers'));
    assert.ok((await pageCount(player.page, 'A4')) > 6);
    assert.equal(await player.page.locator('.solution[open]').count(), 0);
  });

  play("a printed board shows none of the player's marks", async (player) => {
    const printed = async () => {
      await player.page.emulateMedia({ media: 'print' });
      const picture = await player.page.screenshot({ fullPage: true });
      await player.page.emulateMedia({ media: 'screen' });
      return picture;
    };
    for (const name of ['bakers', 'safe']) {
      await player.open(name);
      const empty = await printed();
      await player.followHintsToTheEnd();
      assert.ok(empty.equals(await printed()), name);
    }
  });
}
