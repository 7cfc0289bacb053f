// Phones, keyboards, and light and dark.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { LAPTOP, PHONE } from '../browser/session.js';
import { PETS, visit } from './visitor.js';

const axePath = createRequire(new URL('../browser/', import.meta.url)).resolve('axe-core');

async function assertAccessible(visitor) {
  await visitor.assertFitsTheWindow();
  const { violations } = await visitor.page.evaluate(() => window.axe.run({ iframes: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
    [],
  );
}

export function lookTests() {
  const screens = { 'a dark phone': { ...PHONE, colorScheme: 'dark' }, 'a light laptop': LAPTOP };
  for (const [name, options] of Object.entries(screens)) {
    const tour = async (visitor) => {
      await visitor.page.evaluate(readFileSync(axePath, 'utf8'));
      await assertAccessible(visitor);
      await visitor.press('Try a sample');
      await visitor.press('Show the answer');
      await visitor.sees('beans', '#answers table');
      await visitor.press('Change clue 1');
      await assertAccessible(visitor);
      await visitor.press('Generate');
      await assertAccessible(visitor);
      await visitor.press('Open');
      await assertAccessible(visitor);
      await visitor.press('Write a new puzzle');
      await visitor.write(`${PETS}3. Ann is dog as "Ann has a dog."\n`);
      await visitor.sees('no solution', '#verdict');
      await assertAccessible(visitor);
    };
    visit(`every view fits ${name}, and axe finds no fault`, tour, options);
  }

  visit('the keyboard alone reaches a hint, and gets through the editor', async (visitor) => {
    const { page } = visitor;
    const tabTo = async (name) => {
      for (let tabs = 0; (await page.evaluate(() => document.activeElement.textContent)) !== name; tabs++) {
        assert.ok(tabs < 40, `Tab never reaches ${name}`);
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    };
    await tabTo('Try a sample');
    await visitor.sees('there is exactly one solution');
    await tabTo('Give me a hint');
    await visitor.sees('Another hint');
    await tabTo('Write');
    await visitor.sees('The solution is hidden');
    await tabTo('Show the solution');
    await visitor.sees('beans', '#outcome table');
  });
}
