import assert from 'node:assert/strict';
import { PHONE, play } from './session.js';

const countOf = (player, selector) => player.page.locator(selector).count();

export function markTests() {
  play('a tick by two clicks is undone in one', async (player) => {
    await player.open('bakers');
    await player.cell('Ann – ginger').click();
    await player.cell('Ann – ginger').click();
    await player.press('Undo');
    assert.equal(await player.markOf('Ann – ginger'), 'open');
    await player.press('Redo');
    assert.equal(await player.markOf('Ann – ginger'), 'ticked');
  });

  play('the first click of the last tick gets no verdict', async (player) => {
    await player.open('bakers');
    await player.tick('Ann – ginger', 'Ann – $2', 'Bob – lemon');
    await player.cell('Bob – $4').click();
    assert.equal(await player.message(), '');
    await player.cell('Bob – $4').click();
    assert.match(await player.message(), /^Solved!/);
  });

  play('a click restores a struck candidate', async (player) => {
    await player.open('birthday');
    for (const mark of ['crossed out', 'open']) {
      await player.cell('May, 19').click();
      assert.equal(await player.markOf('May, 19'), mark);
    }
  });

  play(
    'a double click on "Mark it" marks only what was hinted',
    async (player) => {
      await player.open('regatta');
      await player.press('Hint');
      const hinted = await countOf(player, '.pointed');
      await player.page.getByRole('button', { name: 'Mark it' }).dblclick();
      assert.equal(await countOf(player, '[data-cell]:not([data-mark=""], .automatic)'), hinted);
      assert.equal(await countOf(player, '.words[aria-pressed="true"], .struck'), 0);
    },
    { viewport: PHONE.viewport },
  );

  play('an item in two places is a clash', async (player) => {
    await player.open('cottages');
    await player.tick('Ada – cottage 1', 'Ada – cottage 2');
    assert.equal(await countOf(player, '.clash'), 2);
    assert.match(await player.message(), /clash/);
    await player.press('Undo');
    assert.equal(await countOf(player, '.clash'), 0);
  });

  play('ticks in different blocks of a staircase can clash', async (player) => {
    await player.open('bakers');
    await player.tick('Ann – ginger', 'ginger – $2', 'Bob – $2');
    assert.equal(await countOf(player, '.clash'), 3);
  });

  play('striking every candidate is a clash', async (player) => {
    await player.open('hats');
    for (const candidate of await player.page.locator('.candidate').all()) await candidate.click();
    assert.equal(await countOf(player, '.exhausted'), 8);
    assert.match(await player.message(), /clash/);
  });

  play('a right answer is no finish while an impossible candidate is ticked', async (player) => {
    await player.open('hats');
    await player.tick('red, red, red');
    assert.match(await player.message(), /clash/);
    await player.page.getByRole('combobox').selectOption('black');
    assert.doesNotMatch(await player.message(), /Solved/);
    await player.cell('red, red, red').click();
    assert.match(await player.message(), /^Solved!/);
  });

  play('answering the question says what is left', async (player) => {
    await player.open('pie');
    await player.tick('thief – butler');
    assert.equal(await player.message(), 'You have an answer. To finish, fill in Ada and Ben.');
  });

  play('trial marks are dropped together', async (player) => {
    await player.open('bakers');
    await player.tick('Ann – ginger');
    await player.press('Suppose');
    await player.tick('Bob – plum', 'Cy – $2');
    await player.page.reload();
    assert.equal(await player.markOf('Bob – plum'), 'ticked, on trial');
    await player.press('Check');
    assert.match(await player.message(), /^No mistakes so far/);
    await player.press('Drop');
    assert.deepEqual(
      [await player.markOf('Ann – ginger'), await player.markOf('Bob – plum')],
      ['ticked', 'open'],
    );
    await player.press('Undo');
    assert.equal(await countOf(player, '.trial'), 2);
  });

  play('trial marks are kept together', async (player) => {
    await player.open('bakers');
    await player.press('Suppose');
    await player.tick('Bob – plum');
    await player.cell('Cy – $2').click();
    await player.press('Keep');
    assert.deepEqual(
      [await player.markOf('Bob – plum'), await player.markOf('Cy – $2')],
      ['ticked', 'crossed out'],
    );
  });
}
