import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { firefoxDownload, play } from '../browser/session.js';
import { studioPath } from './built.js';

export const address = pathToFileURL(studioPath).href;

export const PETS = `puzzle "Pets"
positions house: 1..3
category person: Ann, Ben, Mary Lou
category pet: cat, dog, parrot
1. Ann is cat
2. Ben is_left_of Ann
`;
export const SOLVED_PETS = `${PETS}3. Mary Lou is house 3\n4. Ben is dog\n`;

/** What a person does in the studio. */
class Visitor {
  constructor(page) {
    this.page = page;
    this.editor = page.getByRole('textbox', { name: 'The puzzle' });
    this.game = page.frameLocator('iframe');
  }

  async arrive(url = address) {
    await this.page.goto(url);
    await this.page.locator('#starting').waitFor({ state: 'detached' });
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' }).click();
  }

  /** Waits until the words are on show. */
  sees(words, selector = 'body') {
    return this.page.locator(selector).getByText(words).filter({ visible: true }).first().waitFor();
  }

  async write(text) {
    await this.press('Write');
    await this.editor.focus();
    await this.page.keyboard.press('Control+a');
    await this.page.keyboard.insertText(text);
  }

  async paste(text) {
    await this.page.getByLabel('A puzzle in English').fill(text);
    await this.press('Read the puzzle');
  }

  choose(input, name, content) {
    return this.page
      .locator(input)
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  /** The name and the text of what a button downloads. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
  }

  /** The text that a button downloads under that name, in either browser. */
  async downloadOf(button, name) {
    if (this.page.context().browser().browserType().name() !== 'firefox') {
      const download = await this.download(button);
      assert.equal(download.name, name);
      return download.text;
    }
    await this.press(button);
    const path = firefoxDownload(name);
    for (let looks = 0; !statSync(path, { throwIfNoEntry: false })?.size; looks++) {
      assert.ok(looks < 600, `${name} is never saved`);
      await this.page.waitForTimeout(100);
    }
    return readFileSync(path, 'utf8');
  }

  async savedText() {
    await this.press('Save & share');
    return (await this.download(/^The puzzle file/)).text;
  }

  async assertFitsTheWindow() {
    const tooWide = await this.page.evaluate(() =>
      [...document.querySelectorAll('html, header, main > section, dialog')]
        .filter((part) => part.scrollWidth > part.clientWidth + 1)
        .map((part) => part.id || part.tagName),
    );
    assert.deepEqual(tooWide, []);
  }
}

/** A test that starts with the studio open in a fresh profile, and fails on any error or request. */
export function visit(name, body, options = {}) {
  const start = async ({ page }) => {
    const visitor = new Visitor(page);
    page.setDefaultTimeout(90_000);
    await visitor.arrive();
    await body(visitor);
  };
  play(name, start, options);
}
