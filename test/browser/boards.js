import assert from 'node:assert/strict';
import { cluec, play, puzzlePath } from './session.js';

export function boardTests() {
  play('tiles are solved by clicks', async (player) => {
    await player.open('cottages');
    const [{ grid }] = JSON.parse(cluec(['solve', '--json', puzzlePath('cottages')])).solutions;
    for (const { cottage, ...items } of grid.slice(0, 2)) {
      assert.equal(await player.message(), '');
      for (const item of Object.values(items)) await player.cell(`${item} – cottage ${cottage}`).dblclick();
    }
    assert.match(await player.message(), /^Solved!.*Ben$/s);
  });

  play('the staircase is solved by clicks, and fills its table', async (player) => {
    await player.open('bakers');
    await player.tick('Ann – ginger', 'ginger – $2');
    const firstRow = player.page.locator('.matches tbody tr').first();
    assert.deepEqual(await firstRow.locator('td').allInnerTexts(), ['ginger', '$2']);
    await player.tick('Bob – lemon', 'Bob – $4', 'plum – $3');
    assert.match(await player.message(), /^Solved!.*\$3$/s);
  });

  play('candidates are solved by striking out all but one', async (player) => {
    await player.open('birthday');
    const labels = await player.page.$$eval('[data-cell]', (cells) => cells.map((cell) => cell.ariaLabel));
    assert.equal(labels.length, 10);
    for (const [label] of labels.map((text) => text.split(':'))) {
      if (label !== 'July, 16') await player.cell(label).click();
    }
    assert.match(await player.message(), /^Solved!.*July.*16$/s);
  });

  play('candidates regroup by a column and keep their marks', async (player) => {
    await player.open('birthday');
    await player.cell('May, 19').click();
    await player.press('Group by day');
    const days = await player.page.locator('.candidate > :last-child').allInnerTexts();
    assert.equal(days.join(' '), '14 14 15 15 16 16 17 17 18 19');
    assert.equal(await player.markOf('May, 19'), 'crossed out');
  });

  play('a grid, unknowns and a wide range are solved together', async (player) => {
    await player.open('safe');
    await player.tick('Ann – seat 1', 'Bob – seat 3', 'dial – 5', 'alarm – false');
    assert.equal(await player.message(), '');
    await player.page.getByLabel('code', { exact: true }).fill('5,042');
    await player.page.keyboard.press('Enter');
    assert.match(await player.message(), /^Solved!/);
  });

  play('with several solutions, answering the questions finishes', async (player) => {
    await player.open('settled');
    await player.tick('Bob – house 2');
    await player.press('Check');
    assert.match(await player.message(), /“Bob – house 2”, but the clues leave that open/);
    await player.page.getByRole('combobox').first().selectOption('Ann');
    await player.page.getByRole('combobox').last().selectOption('No');
    assert.match(await player.message(), /^Solved!/);
  });

  play('the keyboard alone solves a puzzle', async (player) => {
    const { page } = player;
    await player.open('bakers');
    for (let tabs = 0; !(await page.locator('[data-cell]:focus').count()); tabs++) {
      assert.ok(tabs < 20, 'Tab never reaches the board');
      await page.keyboard.press('Tab');
    }
    // From Ann – lemon to Ann – ginger, Ann – $2, Bob – $4 and back to Bob – lemon.
    const presses = 'x Right o Right Right Space Enter Down Right Right o Left Left Left Left Left o';
    for (const key of presses.split(' '))
      await page.keyboard.press(key.replace(/Left|Right|Down/, 'Arrow$&'));
    assert.match(await player.message(), /^Solved!/);
  });

  play(
    'a tap crosses out, a second ticks and a third clears',
    async (player) => {
      await player.open('cottages');
      for (const mark of ['crossed out', 'ticked', 'open']) {
        await player.cell('Ben – cottage 2').tap();
        assert.equal(await player.markOf('Ben – cottage 2'), mark);
      }
    },
    { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } },
  );

  play('automatic crosses follow their tick and can be turned off', async (player) => {
    await player.open('bakers');
    await player.tick('Ann – ginger');
    assert.equal(await player.markOf('Bob – ginger'), 'crossed out');
    await player.tick('Ann – ginger');
    assert.equal(await player.markOf('Bob – ginger'), 'open');
    await player.page.getByRole('switch').click();
    await player.tick('Ann – ginger');
    assert.equal(await player.markOf('Bob – ginger'), 'open');
  });

  play('undo and redo take in starting again', async (player) => {
    await player.open('bakers');
    await player.tick('Ann – ginger');
    await player.press('Start again');
    assert.equal(await player.markOf('Ann – ginger'), 'open');
    await player.press('Undo');
    assert.equal(await player.markOf('Ann – ginger'), 'ticked');
    await player.page.keyboard.press('Control+z');
    assert.equal(await player.markOf('Ann – ginger'), 'open');
    await player.press('Redo');
    assert.equal(await player.markOf('Ann – ginger'), 'ticked');
  });

  play("a writer's text stays text", async (player) => {
    const { page } = player;
    await player.show(cluec(['render', '--answers', puzzlePath('hostile')]));
    const title = '</script><b>Tom & Jerry</b> {title}';
    assert.equal(await page.title(), title);
    assert.equal(await page.locator('h1').innerText(), title);
    assert.equal(await page.locator('.words').first().innerText(), '<script>alert(1)</script> & more');
    await player.followHintsToTheEnd();
    assert.equal(await player.markOf('<!-- – <img src=x onerror=alert(1)>'), 'ticked');
    assert.match(await player.message(), /a &amp; b.*" onclick="alert\(1\)$/s);
    assert.equal(await page.locator('img, i, h1 b, [onclick]').count(), 0);
  });
}
