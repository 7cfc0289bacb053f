// Files, storage and links.
import assert from 'node:assert/strict';
import { address, PETS, SOLVED_PETS, visit } from './visitor.js';

async function linkOf(visitor) {
  await visitor.press('Save & share');
  await visitor.press('Copy the link');
  const link = await visitor.page.locator('#link').inputValue();
  await visitor.press('Close');
  return link;
}

export function fileTests() {
  visit('a file is opened, edited, kept over a reload and saved', async (visitor) => {
    const text = PETS.replace('Pets', 'Café');
    await visitor.choose('#file-input', 'My puzzle.lp', Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1'));
    await visitor.sees('The puzzle has 6 solutions.');
    await visitor.editor.focus();
    await visitor.page.keyboard.press('Control+End');
    await visitor.page.keyboard.type('3. Ben is dog');
    await visitor.arrive();
    await visitor.sees('The puzzle has 3 solutions.');
    await visitor.press('Save & share');
    assert.equal(await visitor.downloadOf(/^The puzzle file/, 'My puzzle.lp'), `${text}3. Ben is dog`);
  });
}

export function keepingTests() {
  visit('a table is attached, and travels with the link', async (visitor) => {
    await visitor.write('candidates from "dates.csv"\nmonth is May\n');
    await visitor.sees('dates.csv', '#outcome');
    await visitor.choose('#table-input', 'dates.csv', 'month,day\nMay,15\nJune,17\n');
    await visitor.sees('exactly one', '#verdict');
    const link = await linkOf(visitor);
    await visitor.page.evaluate(() => localStorage.clear());
    await visitor.arrive();
    await visitor.paste(link);
    await visitor.game.getByText('June').first().waitFor();
  });

  visit('a link or an example opens beside the work in hand', async (visitor) => {
    await visitor.write(SOLVED_PETS.replace('Pets', 'Shared'));
    const link = await linkOf(visitor);
    await visitor.write(PETS);
    await visitor.sees('The puzzle has 6 solutions.');
    await visitor.arrive(link);
    await visitor.game.getByRole('heading', { name: 'Shared' }).waitFor();
    await visitor.press('Open');
    await visitor.press("Einstein's riddle");
    await visitor.game.getByText('Who keeps the fish?').first().waitFor();
    await visitor.arrive();
    await visitor.press('Open');
    await visitor.press('Delete Pets');
    await visitor.press('Restore Pets');
    await visitor.press(/^Pets/);
    assert.equal(await visitor.savedText(), PETS);
  });

  visit('markup in a link stays text, and a damaged link is refused', async (visitor) => {
    const markup = '</script><img src=x onerror=alert(1)>';
    await visitor.write(SOLVED_PETS.replace('Pets', markup).replace('parrot', `"${markup}"`));
    await visitor.sees(markup, 'table');
    const link = await linkOf(visitor);
    await visitor.page.evaluate(() => localStorage.clear());
    await visitor.page.goto('about:blank');
    await visitor.arrive(link);
    await visitor.game.getByRole('heading', { name: markup }).waitFor();
    await visitor.sees(markup, '#work-name');
    assert.equal(
      (await visitor.page.locator('img').count()) + (await visitor.game.locator('img').count()),
      0,
    );
    await visitor.arrive(link.slice(0, -20));
    await visitor.sees('This link is damaged');
  });

  visit('two tabs on one puzzle follow each other', async (visitor) => {
    await visitor.write(PETS);
    const other = new visitor.constructor(await visitor.page.context().newPage());
    await other.arrive(address);
    await other.write(SOLVED_PETS);
    await visitor.sees('exactly one', '#verdict');
  });

  visit('full storage is announced, and the text can still be saved', async (visitor) => {
    await visitor.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await visitor.write(PETS);
    await visitor.sees('This browser is not keeping your work');
    assert.equal(await visitor.savedText(), PETS);
  });
}
