import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const program = process.env.CLUEC ?? fileURLToPath(new URL('../../build/cluec', import.meta.url));
let browser;
let folder;

export async function startBrowser() {
  folder = mkdtempSync(join(tmpdir(), 'cluec-browser-'));
  const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

export async function stopBrowser() {
  await browser?.close();
  rmSync(folder, { recursive: true });
}

export function cluec(args, input) {
  return execFileSync(program, args, { input, encoding: 'utf8' });
}

export function puzzlePath(name) {
  return fileURLToPath(new URL(`puzzles/${name}.lp`, import.meta.url));
}

/** A browser profile with one tab, and what a player does in it. Cells go by their labels. */
class Player {
  constructor(page) {
    this.page = page;
  }

  /** Every page is opened at one address, as when a writer renders a file again. */
  async show(html) {
    const path = join(folder, 'page.html');
    writeFileSync(path, html);
    await this.page.goto(pathToFileURL(path).href);
  }

  open(...names) {
    return this.show(cluec(['render', ...names.map(puzzlePath)]));
  }

  cell(label) {
    return this.page.locator(`[data-cell][aria-label^=${JSON.stringify(`${label}: `)}]`);
  }

  /** "open", "crossed out" or "ticked", as a screen reader would say. */
  async markOf(label) {
    return (await this.cell(label).getAttribute('aria-label')).slice(label.length + 2);
  }

  async tick(...labels) {
    for (const label of labels) await this.cell(label).click({ button: 'right' });
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  message() {
    return this.page.getByRole('status').first().innerText();
  }

  async followHintsToTheEnd() {
    for (let hints = 0; !(await this.message()).startsWith('Solved!'); hints++) {
      assert.ok(hints < 300, 'the hints never end');
      if ((await this.message()) === '') await this.page.keyboard.press('h');
      assert.notEqual(await this.message(), '', 'the hints ran out');
      await this.page.keyboard.press('m');
    }
  }
}

/** A test in a fresh profile. It fails if the page logs an error, opens a dialog or asks for anything. */
export function play(name, body, options = {}) {
  it(name, async () => {
    const context = await browser.newContext({ offline: true, reducedMotion: 'reduce', ...options });
    const troubles = [];
    context.on('weberror', (error) => troubles.push(String(error.error())));
    context.on('console', (message) => troubles.push(message.text()));
    context.on('dialog', (dialog) => {
      troubles.push(dialog.message());
      return dialog.dismiss();
    });
    context.on('request', (request) => request.isNavigationRequest() || troubles.push(request.url()));
    try {
      await body(new Player(await context.newPage()));
    } finally {
      await context.close();
      assert.deepEqual(troubles, []);
    }
  });
}
