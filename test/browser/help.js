import assert from 'node:assert/strict';
import { cluec, play, puzzlePath } from './session.js';

export function helpTests() {
  for (const name of ['cottages', 'bakers', 'birthday', 'safe', 'settled']) {
    play(`hints lead to the finish of ${name}`, async (player) => {
      await player.open(name);
      await player.followHintsToTheEnd();
    });
  }

  play('hints finish a generated puzzle without automatic crosses', async (player) => {
    await player.show(cluec(['render', '-'], cluec(['generate', '--size', '4x3', '--seed', '1'])));
    await player.page.getByRole('switch').click();
    await player.followHintsToTheEnd();
  });

  play('hints read as explain words them', async (player) => {
    const { steps } = JSON.parse(cluec(['explain', '--json', puzzlePath('regatta')]));
    const texts = new Set(steps.map((step) => step.text));
    await player.open('regatta');
    for (let hints = 0; hints < 25; hints++) {
      await player.page.keyboard.press('h');
      const [text] = (await player.message()).split('\n');
      assert.ok(texts.has(text), text);
      await player.page.keyboard.press('m');
    }
  });

  play('a hint gives the next step not yet made, with its reason', async (player) => {
    await player.open('birthday');
    await player.press('Hint');
    assert.match(await player.message(), /^Albert says.*May or June/);
    assert.equal(await player.page.locator('.pointed').count(), 5);
    for (const day of ['May, 15', 'May, 16', 'May, 19', 'June, 17', 'June, 18'])
      await player.cell(day).click();
    await player.press('Hint');
    assert.match(await player.message(), /^Bernard says.*14/);
    await player.press('Mark it');
    assert.equal(await player.markOf('July, 14'), 'crossed out');
    assert.equal(await player.markOf('July, 16'), 'open');
  });

  play('hints about a dialogue take one announcement at a time', async (player) => {
    const lines = ['unknown x, y: 2..99', 'x < y and x + y <= 100', 'Sam sees x + y', 'Polly sees x * y'];
    lines.push("Polly doesn't know", "Sam says I knew that Polly didn't know", 'Polly knows', 'Sam knows');
    await player.show(cluec(['render', '-'], lines.join('\n')));
    const said = [];
    for (let hints = 0; hints < 10 && !(await player.message()).startsWith('Solved!'); hints++) {
      if ((await player.message()) === '') await player.press('Hint');
      said.push(await player.message());
      await player.page.keyboard.press('m');
    }
    const speakers = said.flatMap((text) => text.match(/^(Sam|Polly)/)?.[0] ?? []);
    assert.deepEqual(speakers, ['Polly', 'Sam', 'Polly', 'Sam']);
  });

  play('a check names the mistake and takes it back', async (player) => {
    await player.open('cottages');
    await player.tick('owl – cottage 3');
    await player.press('Check');
    assert.equal(await player.message(), 'No mistakes so far.');
    await player.tick('Ada – cottage 2');
    await player.press('Check');
    assert.match(await player.message(), /^You ticked “Ada – cottage 2”, but the clues rule that out\./);
    await player.press('Take it back');
    assert.equal(await player.markOf('Ada – cottage 2'), 'open');
    assert.equal(await player.markOf('owl – cottage 3'), 'ticked');
  });

  play('a hint never builds on a mistake', async (player) => {
    await player.open('bakers');
    await player.cell('Ann – ginger').click();
    await player.press('Hint');
    assert.match(await player.message(), /^You crossed out “Ann – ginger”, but it is part of the solution\./);
  });

  play('a full board with a mistake is no finish', async (player) => {
    await player.open('birthday');
    await player.tick('May, 19');
    assert.match(await player.message(), /something is wrong/);
  });

  play('a clue lights up its items and can be struck out', async (player) => {
    const { page } = player;
    await player.open('cottages');
    await page.locator('.words').nth(2).click();
    await player.press('Strike out clue 1');
    assert.deepEqual(new Set(await page.locator('.lit').allInnerTexts()), new Set(['Cleo', 'owl']));
    assert.deepEqual(await page.locator('.struck .number').allInnerTexts(), ['1']);
  });
}
