// Pasting, writing, generating and playing.
import assert from 'node:assert/strict';
import { cluec } from '../browser/session.js';
import { PETS, SOLVED_PETS, visit } from './visitor.js';

const ENGLISH = `Three friends live in a row of three houses, numbered 1 to 3 from left to right.
People: Ann, Ben, Cleo
Pets: cat, dog, parrot
1. Ann has the cat.
2. Ben is directly to the left of Ann.
3. Cleo is in house 3.
4. Ben, zorbling frumiously, outgrabes the dog.
Who has the parrot?`;

/** Fourteen pigeons in thirteen holes, over so many clues that it takes minutes to find those in conflict. */
function endlessPuzzle() {
  const range = (count) => [...Array(count).keys()];
  const flag = (pigeon, hole) => `p${pigeon}h${hole}`;
  const rows = range(14).map((pigeon) => range(13).map((hole) => flag(pigeon, hole)));
  const apart = range(13).flatMap((hole) =>
    range(14).flatMap((a) => range(a).map((b) => `not ${flag(a, hole)} or not ${flag(b, hole)}`)),
  );
  return [`flag ${rows.flat().join(', ')}`, ...rows.map((row) => row.join(' or ')), ...apart].join('\n');
}

export function pasteTests() {
  visit('the sample is read, and hints and the answer come only when asked for', async (visitor) => {
    const { page } = visitor;
    await visitor.press('Try a sample');
    await visitor.sees('there is exactly one solution');
    assert.equal(await page.locator('.readings li').count(), 8);
    assert.match(
      await page.locator('.readings li').nth(3).innerText(),
      /Dilys has the trowel[^]*Dilys is trowel/,
    );
    assert.equal(await page.locator('table, #hints li').count(), 0);

    await visitor.press('Write');
    await visitor.sees('The solution is hidden');
    assert.equal(await page.locator('table').count(), 0);

    await visitor.press('Paste');
    await visitor.press('Give me a hint');
    await visitor.press('Another hint');
    assert.equal(await page.locator('#hints li').count(), 2);
    await visitor.press('Show the answer');
    await visitor.sees('Who has the rake? Bruno');
  });

  visit('an unread sentence is corrected in English or as a statement, and stays so', async (visitor) => {
    const correct = async (opener, text) => {
      await visitor.press(opener);
      await visitor.page.getByLabel('Say it in simpler English').fill(text);
      await visitor.page.keyboard.press('Enter');
    };
    await visitor.paste(ENGLISH);
    await visitor.sees('Not understood', '.readings');
    await correct('Change clue 4', 'Ben has the dog.');
    await visitor.sees('there is exactly one solution');
    await correct('Changed clue 4', 'Ben is parrot');
    await visitor.sees('Ben is parrot', '.readings');
    await visitor.arrive();
    await visitor.press('Show the answer');
    await visitor.sees('Who has the parrot? Ben');
  });

  visit('reading again does not write over what was edited', async (visitor) => {
    await visitor.paste(ENGLISH);
    await visitor.sees('Not understood', '.readings');
    await visitor.write(PETS);
    await visitor.sees('solutions.', '#verdict');
    await visitor.press('Paste');
    await visitor.press('Change clue 4');
    await visitor.press('It is no clue');
    await visitor.sees('several solutions');
    await visitor.press('Open');
    await visitor.press(/^Pets/);
    assert.equal(await visitor.savedText(), PETS);
  });
}

export function writeTests() {
  visit('the verdict follows the typing, and suggested clues finish the puzzle', async (visitor) => {
    const { page } = visitor;
    await visitor.write(PETS);
    await visitor.sees('The puzzle has 6 solutions.');
    assert.ok((await page.locator('td.open').count()) > 0);
    assert.equal(await page.locator('.is-relation').last().innerText(), 'is_left_of');
    await page.keyboard.press('ArrowUp');
    await visitor.sees(/Ben .* left of Ann/, '#meaning');
    await page.getByLabel('Clues in words').check();
    assert.equal(await page.locator('.gloss').count(), 2);

    for (let added = 0; !(await page.locator('#verdict').innerText()).includes('exactly one'); added++) {
      assert.ok(added < 5, 'the suggestions lead nowhere');
      await page.locator('.suggestion button').first().click();
      await page.locator('#outcome:not([inert])').waitFor();
    }
    assert.equal(await page.locator('td.open').count(), 0);
    assert.match(await visitor.savedText(), /is_left_of Ann\n3\. /);
  });

  visit('errors, conflicts and spare clues are marked where they are', async (visitor) => {
    const { page } = visitor;
    const labelsOf = async (kind) =>
      (await page.locator(`.cm-line.${kind}`).allInnerTexts()).map((line) => line[0]);
    await visitor.write(`${PETS.replace('parrot', '"😀"')}"😀" is Anne\n`);
    await visitor.sees('1 mistake to mend.');
    assert.equal(await page.locator('.cm-lintRange-error').innerText(), 'Anne');
    await visitor.write(`${PETS}3. Ann is dog\n`);
    await visitor.sees('no solution', '#verdict');
    assert.deepEqual(await labelsOf('conflict'), ['1', '3']);
    await visitor.write(`${SOLVED_PETS}5. Ann is not dog\n`);
    await visitor.sees('exactly one', '#verdict');
    assert.deepEqual(await labelsOf('spare'), ['5']);
    assert.deepEqual(await labelsOf('conflict'), []);
  });

  visit('a name of two words is completed, and the text is formatted', async (visitor) => {
    const { page } = visitor;
    await visitor.write(`${PETS}3.   dog   is  `);
    await visitor.sees('mistake', '#verdict');
    await page.keyboard.type('mary l');
    await page.getByRole('option', { name: /Mary Lou/ }).waitFor();
    await page.waitForTimeout(200); // CodeMirror ignores keys just after its list opens.
    await page.keyboard.press('Tab');
    await visitor.press('Format');
    await page.waitForFunction(() => document.querySelector('.cm-content').textContent.includes('3. dog is'));
    assert.equal(await visitor.savedText(), `${PETS}3. dog is Mary Lou\n`);
  });

  visit('a long search is stopped, and the page goes on', async (visitor) => {
    await visitor.choose('#file-input', 'pigeons.lp', endlessPuzzle());
    await visitor.sees(/looking for .*…$/i);
    await visitor.press('Stop');
    await visitor.sees('Stopped before it was done.');
    await visitor.write(PETS);
    await visitor.sees('The puzzle has 6 solutions.');
  });

  visit('running out of memory loses no text', async (visitor) => {
    // The workers get a memory that cannot grow.
    await visitor.page.addInitScript(() => {
      window.Blob = class extends Blob {
        constructor(parts, options) {
          const refusal = 'WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); };';
          super(options?.type === 'text/javascript' ? [refusal, ...parts] : parts, options);
        }
      };
    });
    await visitor.arrive();
    const text = 'set n: 1..250\nunknown x(n, n): 1..9\nevery a in n, b in n: x(a, b) != x(b, a) or a = b\n';
    await visitor.write(text);
    await visitor.sees(/out of memory|could not finish/i);
    assert.equal(await visitor.savedText(), text);
    await visitor.write(PETS);
    await visitor.sees('The puzzle has 6 solutions.');
  });
}

export function generateTests() {
  visit('every kind is generated and opens for play', async (visitor) => {
    for (const kind of ['Zebra puzzle', 'Logic grid', 'Knights and knaves', 'Mystery', 'Whodunit']) {
      await visitor.press('Generate');
      await visitor.page.getByRole('radio', { name: kind }).check();
      await visitor.page.getByLabel('Seed').fill('1');
      await visitor.press('Generate and play');
      await visitor.game.getByRole('button', { name: 'Hint', exact: true }).waitFor();
    }
    await visitor.press('Open');
    assert.equal(await visitor.page.locator('#works .entry').count(), 5);
  });

  visit('the form gives what the same flags give, and a refusal says why', async (visitor) => {
    const field = (name) => visitor.page.locator(`#generate [name="${name}"]`);
    await visitor.press('Generate');
    await field('rows').fill('100000');
    await visitor.press('Generate and play');
    await visitor.page.locator('#generate-problems .error').waitFor();
    await field('rows').fill('3');
    await field('difficulty').selectOption('easy');
    await field('language').selectOption('de');
    await field('theme').selectOption('manor');
    await field('seed').fill('7');
    await visitor.press('Generate and play');
    await visitor.game.locator('html[lang="de"]').waitFor();
    const flags = '--size 3x3 --difficulty easy --language de --theme manor --seed 7';
    assert.equal(await visitor.savedText(), cluec(['generate', ...flags.split(' ')]));
  });
}

export function playTests() {
  visit('the page is the one that render makes, and a game survives a reload', async (visitor) => {
    await visitor.write(SOLVED_PETS);
    await visitor.press('Play');
    const cell = visitor.game.locator('[data-cell]').first();
    await cell.click({ button: 'right' });
    await visitor.arrive();
    assert.match(await cell.getAttribute('aria-label'), /ticked$/);

    const page = await visitor.download('Download the page');
    assert.equal(page.name, 'pets.html');
    assert.ok(page.text === cluec(['render', '-'], SOLVED_PETS));
    await visitor.press('Save & share');
    assert.equal((await visitor.download(/^DIMACS/)).text, cluec(['dimacs', '-'], SOLVED_PETS));
  });

  visit('a book is made, its contents lead to its puzzles, and it alone is printed', async (visitor) => {
    const { page, game } = visitor;
    await visitor.write(SOLVED_PETS);
    await visitor.sees('exactly one', '#verdict');
    await visitor.press('Generate');
    await page.getByLabel('How many').fill('2');
    await visitor.press('Generate and play');
    await visitor.press('Make a book');
    await page.getByLabel('Title').fill('For the train');
    await page.getByLabel('Solutions at the back').selectOption('tables');
    await page.getByLabel('Pets', { exact: true }).check();
    await visitor.press('Done');
    await game.getByRole('heading', { name: 'For the train' }).waitFor();
    await game.locator('#contents').getByRole('link', { name: /Pets/ }).click();
    await game.locator('#puzzle-3:target').waitFor();
    assert.equal(await game.locator('#solutions').count(), 1);

    await game.locator('body').evaluate(() => (window.print = () => (document.body.dataset.printed = '')));
    await visitor.press('Print');
    await game.locator('[data-printed]').waitFor();
  });

  visit('a puzzle that is not sound is refused, with the way to mend it', async (visitor) => {
    await visitor.write(PETS);
    await visitor.press('Play');
    await visitor.sees('Only a puzzle with one solution');
    await visitor.press('Open it in the editor');
    await visitor.sees('The puzzle has 6 solutions.');
  });
}
