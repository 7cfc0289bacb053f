import assert from 'node:assert/strict';
import { pageOf, play } from './session.js';

const focusedLabel = (page) => page.evaluate(() => document.activeElement.getAttribute('aria-label'));

export function keyboardTests() {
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

  play('the arrows move over filled slots one at a time', async (player) => {
    await player.open('table');
    const knights = ['Arthur', 'Percival', 'Bors', 'Lancelot', 'Gawain', 'Kay'];
    await player.tick(
      'eel – seat 3',
      ...knights.map((knight, seat) => `${knight} – seat ${seat + 1}`).reverse(),
    );
    const visited = [];
    for (const key of 'Right Right Right Right Right Right Left Left Left Down Up'.split(' ')) {
      await player.page.keyboard.press(`Arrow${key}`);
      visited.push((await focusedLabel(player.page)).split(' ')[0]);
    }
    assert.equal(visited.join(' '), 'Percival Bors Lancelot Gawain Kay Kay Gawain Lancelot Bors eel Bors');
  });

  play('in a book, keys go to the puzzle in sight', async (player) => {
    await player.open('bakers', 'regatta');
    await player.tick('Second Wind – Tobermory', 'Ann – ginger');
    await player.page.locator('#puzzle-2').evaluate((puzzle) => puzzle.scrollIntoView());
    for (const key of ['x', 'Control+z']) await player.page.keyboard.press(key);
    assert.equal(await player.markOf('Ann – ginger'), 'ticked');
    assert.equal(await player.markOf('Second Wind – Tobermory'), 'open');
  });
}

export function typingTests() {
  play('a number is read as a person means it', async (player) => {
    const verdicts = async (answer, texts) => {
      await player.show(pageOf('unknown n: 1..2', 'flag spare', 'n = 1', `ask n * ${answer}`));
      const solved = [];
      for (const text of texts) {
        await player.page.getByRole('textbox').fill(text);
        await player.page.keyboard.press('Enter');
        if ((await player.message()).startsWith('Solved!')) solved.push(text);
      }
      return solved;
    };
    assert.deepEqual(await verdicts('13', ['1,3', '+13', '1.3', '１３']), ['+13', '１３']);
    assert.deepEqual(await verdicts('-7', ['7', '–7', '- 7']), ['–7', '- 7']);
    assert.deepEqual(await verdicts('1.3', ['13', '1,3', '1.30', '13/10']), ['1,3', '1.30', '13/10']);
    assert.deepEqual(await verdicts('1300', ['13,00', '1,300', '1.300', '1 300']), ['1,300', '1 300']);
  });

  play('a click after typing lands, and the text counts', async (player) => {
    await player.open('safe');
    await player.tick('Ann – seat 1', 'Bob – seat 3', 'dial – 5', 'alarm – false');
    // The verdict on this answer pushes the clues down.
    await player.page.getByRole('textbox').fill('7');
    await player.press('Strike out clue 2');
    assert.deepEqual(await player.page.locator('.struck .number').allInnerTexts(), ['2']);
    await player.page.getByRole('textbox').fill('8');
    await player.press('Check');
    assert.match(await player.message(), /^8 is not right/);
  });

  play('a long strip has a box to type its value in', async (player) => {
    await player.open('sum');
    const type = async (name, text) => {
      await player.page.getByRole('textbox', { name, exact: true }).fill(text);
      await player.page.keyboard.press('Enter');
    };
    assert.ok(await player.sees(player.page.getByRole('textbox', { name: 'y', exact: true })));
    await type('x', '400');
    assert.match(await player.page.locator('.value-box').first().innerText(), /not one of its values/);
    await type('x', '5');
    await type('x', '4');
    assert.deepEqual([await player.markOf('x – 4'), await player.markOf('x – 5')], ['ticked', 'crossed out']);
    await type('y', '13');
    assert.match(await player.message(), /^Solved!/);
  });
}
