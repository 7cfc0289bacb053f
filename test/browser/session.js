import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium, firefox } from 'playwright-core';

const program = process.env.CLUEC ?? fileURLToPath(new URL('../../build/cluec', import.meta.url));
let browser;
let display;
let profile;
let folder;

/** Sizes of window, as options for `play`. */
export const LAPTOP = { viewport: { width: 1366, height: 625 } };
export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } };

/** Starts a screen that nobody sees, and returns its name. */
async function startDisplay() {
  display = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(display.stdout, 'data');
  return `:${String(number).trim()}`;
}

/**
 * @param {'chromium' | 'firefox'} name
 * @param {boolean} windowed Only a browser with a window prints as a person's does.
 */
async function startBrowser(name, windowed = false) {
  folder = mkdtempSync(join(tmpdir(), 'cluec-browser-'));
  const env = windowed ? { ...process.env, HOME: folder, DISPLAY: await startDisplay() } : process.env;
  const options = { headless: !windowed, env };
  if (name === 'firefox') {
    const firefoxUserPrefs = {
      'browser.download.folderList': 2,
      'browser.download.dir': folder,
      'print.always_print_silent': true,
      print_printer: 'Mozilla Save to PDF',
      'print.printer_Mozilla_Save_to_PDF.print_to_file': true,
      'print.printer_Mozilla_Save_to_PDF.print_to_filename': join(folder, 'printed.pdf'),
    };
    const executablePath = process.env.FIREFOX ?? '/usr/bin/firefox-esr';
    browser = await firefox.launch({ ...options, channel: 'moz-firefox', executablePath, firefoxUserPrefs });
  } else {
    const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
    browser = await chromium.launch({
      ...options,
      executablePath,
      args: ['--disable-gpu', '--disable-quic', '--kiosk-printing'],
    });
  }
  // Firefox's protocol cannot set these.
  profile = name === 'firefox' ? {} : { offline: true, reducedMotion: 'reduce' };
}

async function stopBrowser() {
  await browser?.close();
  display?.kill();
  rmSync(folder, { recursive: true });
}

/** Runs the suites in one browser. */
export function inBrowser(name, windowed, suites) {
  const title = `${windowed ? 'windowed' : 'headless'} ${name}`;
  if (!title.includes(process.argv[2] ?? '')) return;
  describe(title, () => {
    before(() => startBrowser(name, windowed));
    after(stopBrowser);
    for (const suite of suites) describe(suite.name, suite);
  });
}

/** Where Firefox puts a download. Its protocol does not tell of them. */
export function firefoxDownload(name) {
  return join(folder, name);
}

export function cluec(args, input) {
  return execFileSync(program, args, { input, encoding: 'utf8', maxBuffer: Infinity });
}

export function puzzlePath(name) {
  return fileURLToPath(new URL(`puzzles/${name}.lp`, import.meta.url));
}

/** The page of a puzzle in `examples/`. */
export function examplePage(name) {
  return cluec(['render', fileURLToPath(new URL(`../../examples/${name}.lp`, import.meta.url))]);
}

/** The page of a puzzle that is given as lines of source. */
export function pageOf(...lines) {
  return cluec(['render', '-'], lines.join('\n'));
}

export function generated(options) {
  return cluec(['generate', ...options.split(' ')]);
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

  /** Whether the middle of the first match is in the window, with nothing over it. */
  sees(locator) {
    return locator.first().evaluate((part) => {
      const { left, top, width, height } = part.getClientRects()[0];
      return part.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    });
  }

  /** Follows hints, and stops with the first that matches a selector on show. It works in the page, for speed. */
  async followHintsUntil(selector) {
    const found = await this.page.evaluate((wanted) => {
      for (let hints = 0; hints < 1000 && !document.querySelector('.solved'); hints++) {
        document.querySelector('[data-do="hint"]').click();
        if (document.querySelector(wanted)) return true;
        document.querySelector('.offer button').click();
      }
      return false;
    }, selector);
    assert.ok(found, `no hint has ${selector}`);
  }

  async followHintsToTheEnd() {
    await this.page.evaluate(() => {
      for (let presses = 0; presses < 1000 && !document.querySelector('.solved'); presses++)
        (document.querySelector('.offer button') ?? document.querySelector('[data-do="hint"]')).click();
    });
    assert.match(await this.message(), /^Solved!/);
  }
}

/** A test in a fresh profile. It fails if the page logs an error, opens a dialog or asks for anything. */
export function play(name, body, options = {}) {
  it(name, async () => {
    const context = await browser.newContext({ ...profile, ...options });
    const troubles = [];
    context.on('weberror', (error) => troubles.push(String(error.error())));
    context.on('console', (message) => troubles.push(message.text()));
    context.on('dialog', (dialog) => {
      troubles.push(dialog.message());
      return dialog.dismiss();
    });
    context.on('request', (request) => {
      if (!request.isNavigationRequest() && !request.url().startsWith('blob:')) troubles.push(request.url());
    });
    try {
      await body(new Player(await context.newPage()));
    } finally {
      await context.close();
      assert.deepEqual(troubles, []);
    }
  });
}
