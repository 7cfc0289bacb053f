import assert from 'node:assert/strict';
import { LAPTOP, PHONE, cluec, examplePage, generated, play, puzzlePath } from './session.js';

const FINISHED_BY_HINTS = 'cottages bakers birthday safe settled square speakers talks envoys shelves island';

/** Follows hints, and lists those whose first cell, or a heading of it, is out of sight. */
function hintsOutOfSight(page, count) {
  return page.evaluate((hints) => {
    const isSeen = (part) => {
      const { left, top, width, height } = part.getBoundingClientRect();
      return part.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    };
    const unseen = [];
    for (let hint = 1; hint <= hints && !document.querySelector('.solved'); hint++) {
      document.querySelector('[data-do="hint"]').click();
      const cell = document.querySelector('[data-wanted="o"]') ?? document.querySelector('.pointed');
      const place =
        cell.closest('.slot') && [...cell.closest('.tile-row').children].indexOf(cell.closest('.slot'));
      const headings = place
        ? [[document.querySelector('.places').children[place]]]
        : cell.dataset.topics
            .split(' ')
            .map((topic) => [...document.querySelectorAll(`.label[data-topics="${topic}"]`)]);
      const follow = document.querySelector('.offer button');
      if (![[cell], [follow], ...headings].every((parts) => parts.some(isSeen))) unseen.push(hint);
      follow.click();
    }
    return unseen;
  }, count);
}

export function helpTests() {
  play('hints lead to the finish of every kind of board', async (player) => {
    for (const name of FINISHED_BY_HINTS.split(' ')) {
      await player.open(name);
      await player.followHintsToTheEnd();
    }
  });

  play('hints finish a generated puzzle without automatic crosses', async (player) => {
    await player.show(cluec(['render', '-'], cluec(['generate', '--size', '4x3', '--seed', '1'])));
    await player.page.getByRole('switch').click();
    await player.followHintsToTheEnd();
  });

  play('hints read as explain words them', async (player) => {
    const { steps } = JSON.parse(cluec(['explain', '--json', puzzlePath('regatta')]));
    const texts = new Set(steps.map((step) => step.text));
    await player.open('regatta');
    for (let hints = 0; hints < 12; hints++) {
      await player.page.keyboard.press('h');
      const [text] = (await player.message()).split('\n');
      assert.ok(texts.has(text), text);
      await player.page.keyboard.press('m');
    }
  });

  play('a hint gives the next step not yet made, with its reason', async (player) => {
    await player.open('birthday');
    await player.press('Hint');
    assert.match(await player.message(), /Albert.*May or June/s);
    assert.equal(await player.page.locator('.pointed').count(), 5);
    for (const day of ['May, 15', 'May, 16', 'May, 19', 'June, 17', 'June, 18'])
      await player.cell(day).click();
    await player.press('Hint');
    assert.match(await player.message(), /Bernard.*14/s);
    await player.press('Mark it');
    assert.equal(await player.markOf('July, 14'), 'crossed out');
    assert.equal(await player.markOf('July, 16'), 'open');
  });

  play('hints about a dialogue take one line at a time, and keep their place', async (player) => {
    await player.open('sum');
    await player.press('Hint');
    const first = await player.message();
    await player.page.keyboard.press('m');
    if ((await player.message()) === '') await player.press('Hint');
    const second = await player.message();
    assert.notEqual(second, first);
    await player.press('Strike out clue 2');
    assert.equal(await player.message(), second);
    await player.press('Close');
    await player.press('Hint');
    assert.equal(await player.message(), second);
    await player.followHintsToTheEnd();
  });

  play('a hint stays until it is done', async (player) => {
    await player.open('birthday');
    await player.press('Hint');
    const hint = await player.message();
    await player.press('Strike out clue 1');
    for (const day of ['May, 15', 'May, 16', 'May, 19', 'June, 17']) await player.cell(day).click();
    assert.equal(await player.message(), hint);
    assert.equal(await player.page.locator('.pointed').count(), 1);
    await player.cell('June, 18').click();
    assert.equal(await player.message(), '');
  });

  play('a supposition gives its conclusion, then a step at a time on the board', async (player) => {
    const { page } = player;
    await player.show(
      cluec(['render', '-'], generated('--size 5x4 --seed 6 --clues magazine --difficulty hard')),
    );
    await player.followHintsUntil('.offer .onward');
    assert.ok((await player.message()).split(/\s/).length < 40);
    assert.equal(await page.locator('.pointed').first().getAttribute('data-wanted'), 'x');
    const marksMade = await page.locator('[data-mark=""]').count();
    await player.press('Why?');
    assert.match(await player.message(), /^Step 1 of \d+\s+Suppose/i);
    assert.equal(await page.locator('[data-supposed]').count(), 1);
    let mostSupposed = 0;
    while (await page.getByRole('button', { name: 'Go on' }).count()) {
      mostSupposed = await page.locator('[data-supposed]').count();
      await player.press('Go on');
    }
    assert.ok(mostSupposed > 1);
    assert.equal(await page.locator('[data-supposed]').count(), 0);
    assert.equal(await page.locator('[data-mark=""]').count(), marksMade);
    await player.press('Mark it');
    assert.equal(await page.locator('.pointed').count(), 0);
  });

  play('a premise that the tiles cannot show has its source', async (player) => {
    await player.show(examplePage('sherlock'));
    await player.followHintsUntil('.message details');
    await player.page.getByText('How do we know that?').click();
    assert.match(await player.page.locator('.message li').first().innerText(), /clue \d+/i);
  });

  play(
    'a small laptop shows the hinted tile and its place',
    async (player) => {
      await player.show(examplePage('sherlock'));
      assert.deepEqual(await hintsOutOfSight(player.page, 60), []);
    },
    LAPTOP,
  );

  for (const [name, size] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
    play(
      `a ${name} shows the hinted box and its headings`,
      async (player) => {
        await player.open('regatta');
        assert.deepEqual(await hintsOutOfSight(player.page, 40), []);
      },
      size,
    );
  }

  play('a check names a clue for every wrong mark', async (player) => {
    await player.show(examplePage('einstein'));
    await player.tick('Norwegian – house 2');
    await player.press('Check');
    assert.match(await player.message(), /Look again at:\s+10 The Norwegian/);
    await player.open('cottages');
    const unexplained = await player.page.$$eval('[data-cell]', (cells) => {
      const { truth } = JSON.parse(document.querySelector('.puzzle script').textContent);
      return cells.filter((cell) => {
        cell.dispatchEvent(
          new MouseEvent('click', { bubbles: true, shiftKey: truth[cell.dataset.cell] === 'x' }),
        );
        document.querySelector('[data-do="check"]').click();
        const hasClue = document.querySelector('.message .quote');
        document.querySelector('.offer button').click();
        return !hasClue;
      }).length;
    });
    assert.equal(unexplained, 0);
  });

  play('striking the answer gets the line to think about, and not the answer', async (player) => {
    await player.open('birthday');
    for (const day of ['May, 15', 'July, 16', 'August, 15']) await player.cell(day).click();
    for (const tool of ['Check', 'Hint']) {
      await player.press(tool);
      assert.match(await player.message(), /Think about this one again:\s+1 Albert/);
      assert.doesNotMatch(await player.message(), /July|16/);
      assert.equal(await player.page.locator('.pointed').count(), 0);
    }
    await player.press('Take them back');
    assert.equal(await player.page.locator('.candidate[data-mark="x"]').count(), 1);
    assert.equal(await player.markOf('May, 15'), 'crossed out');
  });

  play('crossing out the answer of a dialogue on a strip does not give it away', async (player) => {
    await player.open('sum');
    for (const value of ['x – 3', 'x – 4']) await player.cell(value).click();
    await player.press('Check');
    assert.match(await player.message(), /Think about this one again/);
    assert.equal(await player.page.locator('.pointed').count(), 0);
  });

  play(
    'a hint that points at no cell still comes into sight',
    async (player) => {
      await player.show(examplePage('sum-and-product'));
      await player.page.keyboard.press('h');
      assert.ok(await player.sees(player.page.locator('[data-do="hint"]')));
    },
    { viewport: { width: 360, height: 560 } },
  );

  play('a spoken line lights what its speaker sees', async (player) => {
    await player.open('birthday');
    await player.page.locator('.words').nth(3).click();
    assert.deepEqual(await player.page.locator('.lit').allInnerTexts(), ['day']);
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
