import assert from 'node:assert/strict';
import { PHONE, cluec, examplePage, pageOf, play, puzzlePath } from './session.js';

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
    assert.deepEqual(await firstRow.locator('td').allInnerTexts(), ['Ann', 'ginger']);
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

  play('candidates that are one family are headed by its members', async (player) => {
    await player.show(examplePage('muddy-family'));
    const heads = await player.page.locator('.heads').first().locator('button').allInnerTexts();
    assert.deepEqual(heads, ['Ann', 'Bob', 'Cy', 'Di', 'Ed']);
    await player.tick('muddy, ·, muddy, ·, muddy');
    assert.match(await player.message(), /^Solved!/);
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

  play(
    'a tap crosses out, a second ticks and a third clears',
    async (player) => {
      await player.open('cottages');
      for (const mark of ['crossed out', 'ticked', 'open']) {
        await player.cell('Ben – cottage 2').tap();
        assert.equal(await player.markOf('Ben – cottage 2'), mark);
      }
    },
    PHONE,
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

  play('a character that would turn the text round is shown by its code', async (player) => {
    await player.show(pageOf('category a: "p\u202eq", r', 'category b: s, t', 'r is s'));
    await player.followHintsToTheEnd();
    assert.doesNotMatch(await player.page.locator('main').innerText(), /\u202e/);
    assert.equal(await player.markOf('p\\u202eq – t'), 'open');
  });

  play('a Sudoku is a square with its digits and boxes printed', async (player) => {
    const { page } = player;
    await player.open('square');
    assert.equal(await page.locator('.square .slot').count(), 16);
    assert.equal(await page.locator('.edge-left').count(), 4);
    assert.equal(await page.locator('.clue:visible').count(), 3);
    await player.cell('R1C1 – 1').click();
    assert.equal(await player.markOf('R1C1 – 1'), 'ticked');
    assert.equal(await player.markOf('R2C2 – 1'), 'crossed out');
    await player.cell('R1C2 – 3').focus();
    await page.keyboard.press('2');
    assert.equal(await player.markOf('R1C2 – 2'), 'ticked');
    await player.tick('R1C4 – 2');
    assert.equal(await page.locator('.clash').count(), 3);
  });

  play(
    'on a phone, the digits of a square come up large',
    async (player) => {
      await player.open('square');
      await player.page.getByRole('group', { name: 'R1C2' }).tap();
      const two = player.page.locator('.keypad .tile').nth(1);
      await two.tap();
      await two.tap();
      assert.equal(await player.page.locator('.enlarged [data-mark="o"]').innerText(), '2');
    },
    PHONE,
  );

  play('a relation is a table of ticks, and needs its crosses too', async (player) => {
    await player.open('speakers');
    await player.tick('Ann speaks French', 'Ben speaks German', 'Cy speaks German');
    for (const pair of ['Ann speaks German', 'Ben speaks French', 'Cy speaks French']) {
      assert.equal(await player.message(), '');
      await player.cell(pair).click();
    }
    assert.match(await player.message(), /^Solved!/);
  });

  play('a list of flags says in words what each tick means', async (player) => {
    await player.open('island');
    assert.match(await player.page.locator('.checklist').innerText(), /^Ann is a knight\s+Bob is a knight$/);
    await player.tick('Bob is a knight');
    await player.cell('Ann is a knight').click();
    assert.match(await player.message(), /^Solved!/);
  });

  play('values may repeat along a row of tiles, and items may be left out', async (player) => {
    await player.open('talks');
    assert.match(await player.page.locator('.story').innerText(), /^Five speakers/);
    assert.match(await player.page.locator('.place').last().innerText(), /3\s+Tuesday/);
    await player.tick('Di – left out', 'Ed – left out', 'Ann – talk 2', 'Bob – talk 3');
    assert.equal(await player.markOf('Di – talk 1'), 'crossed out');
    assert.equal(await player.markOf('Ann – left out'), 'crossed out');
    await player.tick('The hall of talk 1 – East', 'The hall of talk 2 – East', 'The hall of talk 3 – West');
    assert.match(await player.message(), /^Solved!/);
  });

  play('an exam game is solved by answering its questions', async (player) => {
    await player.open('shelves');
    const answers = player.page.getByRole('combobox');
    for (const index of [0, 1, 2]) await answers.nth(index).selectOption('Yes');
    assert.match(await player.message(), /something is wrong/);
    await answers.first().selectOption('No');
    assert.match(await player.message(), /^Solved!/);
  });

  play('the page speaks the language of its puzzle', async (player) => {
    await player.show(
      pageOf('language de', 'category Kind: Ute, Jan', 'category Tier: Igel, Hund', 'Ute is Igel'),
    );
    assert.equal(await player.page.getAttribute('html', 'lang'), 'de');
    await player.tick('Ute – Hund', 'Jan – Igel');
    await player.press('Prüfen');
    assert.match(await player.message(), /^Du hast „Ute – Hund“ abgehakt.*Es gibt einen weiteren Fehler/);
  });
}
