import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { cluec, play, puzzlePath } from './session.js';

const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));

/** Plays a move in the bake sale, and reloads with other text in place of what that saved. */
async function reloadWithSave(player, text) {
  await player.open('bakers');
  await player.tick('Ann – ginger');
  await player.page.evaluate((saved) => localStorage.setItem(localStorage.key(0), saved), text);
  await player.page.reload();
}

function editedBakers(from, to) {
  return cluec(['render', '-'], readFileSync(puzzlePath('bakers'), 'utf8').replace(from, to));
}

export function savingTests() {
  play('play goes on after a reload, undo included', async (player) => {
    await player.open('bakers');
    await player.press('Strike out clue 1');
    await player.tick('Ann – ginger', 'Ann – $2', 'Cy – $4');
    await player.page.reload();
    assert.equal(await player.page.locator('.struck').count(), 1);
    await player.press('Undo');
    await player.tick('Bob – lemon', 'Bob – $4');
    assert.match(await player.message(), /^Solved!/);
  });

  play('a half-typed answer survives a reload', async (player) => {
    await player.open('safe');
    await player.page.getByRole('textbox').pressSequentially('50');
    await player.page.reload();
    assert.equal(await player.page.getByRole('textbox').inputValue(), '50');
  });

  play('games that release 1 saved open under the same keys, as they were left', async (player) => {
    const { page } = player;
    const games = JSON.parse(readFileSync(new URL('saved_by_release_1.json', import.meta.url), 'utf8'));
    await player.open(...games.map(({ puzzle }) => puzzle));
    await page.evaluate((all) => all.forEach(({ key, value }) => localStorage.setItem(key, value)), games);
    await page.reload();
    const shown = await page.$$eval('.puzzle', (puzzles) =>
      puzzles.map((puzzle) => {
        const each = (selector, read) => [...puzzle.querySelectorAll(selector)].map(read);
        return {
          ticked: each('[data-mark="o"]', (cell) => cell.getAttribute('aria-label')),
          crosses: puzzle.querySelectorAll('[data-mark="x"]').length,
          struck: each('.struck .number', (number) => number.textContent),
          typed: each('[data-field]', (field) => field.value),
        };
      }),
    );
    assert.deepEqual(
      shown,
      games.map((game) => game.shown),
    );
    await page.locator('[data-do="undo"]').first().click();
    assert.equal(await page.locator('#puzzle-1 .struck').count(), 0);
  });

  play('marks survive a new title, but never land on changed clues', async (player) => {
    await player.open('bakers');
    await player.tick('Ann – ginger');
    await player.show(editedBakers('Bob is not plum', 'Cy is not plum'));
    assert.equal(await player.markOf('Ann – ginger'), 'open');
    await player.tick('Cy – lemon');
    await player.show(editedBakers('The bake sale', 'Cakes'));
    assert.equal(await player.markOf('Ann – ginger'), 'ticked');
  });

  play('a save in a newer format is neither applied nor overwritten', async (player) => {
    const newer = '{"version":2,"entries":[["cell 1","o"]],"done":[],"undone":[],"autoCross":true}';
    await reloadWithSave(player, newer);
    assert.equal(await player.markOf('Ann – ginger'), 'open');
    assert.match(await player.page.getByRole('alert').innerText(), /newer page/);
    await player.tick('Bob – lemon');
    assert.deepEqual(Object.values(await storageOf(player.page)), [newer]);
  });

  play('a damaged save is set aside, and saving goes on', async (player) => {
    const damaged = '{"version":1,"entries":[7]}';
    await reloadWithSave(player, damaged);
    assert.match(await player.page.getByRole('alert').innerText(), /set aside/);
    await player.tick('Bob – lemon');
    await player.page.reload();
    assert.equal(await player.markOf('Bob – lemon'), 'ticked');
    assert.ok(Object.values(await storageOf(player.page)).includes(damaged));
  });

  play('without storage the page says so and still plays', async (player) => {
    await player.page.addInitScript(() => delete window.localStorage);
    await player.open('bakers');
    await player.tick('Ann – ginger');
    assert.equal(await player.markOf('Ann – ginger'), 'ticked');
    assert.match(await player.page.getByRole('alert').innerText(), /not saving/);
  });

  play('the warning goes once saving works again', async (player) => {
    await player.open('bakers');
    await player.page.evaluate(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = () => {
        Storage.prototype.setItem = setItem;
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    await player.tick('Ann – ginger');
    assert.match(await player.page.getByRole('alert').innerText(), /not saving/);
    await player.tick('Bob – lemon');
    assert.equal(await player.page.locator('.notice').innerText(), '');
  });

  play('two tabs keep in step', async (player) => {
    await player.open('bakers');
    const other = await player.page.context().newPage();
    await other.goto(player.page.url());
    await other.getByLabel('Bob – lemon: open').click();
    await player.page.getByLabel('Bob – lemon: crossed out').waitFor();
  });

  play('each puzzle of a booklet keeps its own progress', async (player) => {
    await player.open('bakers', 'bakers');
    const copies = player.cell('Ann – ginger');
    await copies.last().click();
    await player.page.reload();
    const marks = await copies.evaluateAll((cells) => cells.map((cell) => cell.dataset.mark));
    assert.deepEqual(marks, ['', 'x']);
  });
}
