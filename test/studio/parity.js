// Under Node, the WebAssembly engine must say just what the program says.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { program, root, startEngine, studioPath } from './built.js';

const engine = await startEngine();
const folder = join(root, 'examples');
const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
const tables = Object.fromEntries(files.filter(([name]) => name.endsWith('.csv')));
const examples = files.filter(([name]) => name.endsWith('.lp'));

function printed(args, input) {
  return spawnSync(program, args, { input, cwd: folder, encoding: 'utf8', maxBuffer: Infinity }).stdout;
}

function valueOf(call, fields) {
  const { value, problems } = engine.answer({ call, ...fields });
  assert.notEqual(value, null, JSON.stringify(problems));
  return value;
}

function renderedPage(text) {
  return engine.answer({ call: 'render', puzzles: [{ text, tables }], solutions: 'steps' }).value ?? '';
}

describe('every example', () => {
  it('is found', () => assert.ok(examples.length >= 20));
  for (const [name, text] of examples) {
    it(`${name} has the same verdict, reports and page`, () => {
      const check = valueOf('check', { text, tables });
      assert.equal(check.status, JSON.parse(printed(['check', '--json', name])).status);
      assert.equal(check.report, printed(['check', name]));
      assert.equal(valueOf('format', { text }), printed(['fmt', '-'], text));
      const cnf = valueOf('dimacs', { text, tables });
      assert.ok(cnf === printed(['dimacs', name]), 'the CNF differs');
      assert.ok(renderedPage(text) === printed(['render', '--answers', name]), 'the page differs');
    });
  }
});

describe('a puzzle that is not sound', () => {
  const einstein = Object.fromEntries(examples)['einstein.lp'];
  const variants = { multiple: einstein.replace(/^1\. .*$/m, ''), none: `${einstein}\nBrit is fish\n` };
  for (const [status, text] of Object.entries(variants)) {
    it(`has the same report when its status is ${status}`, () => {
      const check = valueOf('check', { text });
      assert.equal(check.status, status);
      assert.equal(check.report, printed(['check', '-'], text));
    });
  }
});

describe('a seed', () => {
  const runs = [
    { size: '6x6', count: '5' },
    { size: '3x3..5x4', theme: 'any', count: '8' },
    { size: '4x4', difficulty: 'hard' },
    { size: '4x3', clues: 'magazine', difficulty: 'easy', language: 'de' },
    { size: '5x4', clues: 'sherlock', language: 'zh' },
    { liars: '', size: '5', count: '3' },
    { mystery: '', language: 'es' },
    { dialogue: '' },
  ];
  for (const flags of runs.map((run, index) => ({ ...run, seed: String(2n ** 40n + BigInt(index)) }))) {
    const args = Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, value].filter(Boolean));
    it(`gives the same puzzles for ${args.join(' ')}`, () =>
      assert.equal(valueOf('generate', { flags }).text, printed(['generate', ...args])));
  }
});

describe('the engine', () => {
  it('reads English as the program does', () => {
    const text = printed(['generate', '--seed', '1', '--format', 'text']);
    const draft = valueOf('read', { text, corrections: [] });
    assert.equal(draft.status, 'unique');
    assert.equal(draft.text, printed(['read', '-'], text));
  });

  it('places styles in UTF-16 units, and leaves a keyword that is a name plain', () => {
    const text = 'story "😀é" # count\n1. count is 2\ncount(x)';
    const styled = valueOf('highlight', { text }).styles.map(([from, to, style]) => [
      text.slice(from, to),
      style,
    ]);
    assert.deepEqual(styled, [
      ['story', 'declaration'],
      ['"😀é"', 'text'],
      ['# count', 'comment'],
      ['1', 'label'],
      ['is', 'relation'],
      ['2', 'number'],
      ['count', 'relation'],
    ]);
  });

  it('checks the puzzle of a book that has the given line', () => {
    const book = valueOf('generate', { flags: { seed: '1', size: '3x2', count: '2' } }).text;
    const text = `${book}house 1 is house 2\n`;
    const line = text.split('\n').length - 1;
    assert.equal(valueOf('check', { text, line: 1 }).status, 'unique');
    assert.deepEqual(valueOf('check', { text, line }).marks, [{ line, kind: 'conflict' }]);
  });

  it('answers bad requests, deep nesting and broken text with an error, and goes on', () => {
    const requests = [
      { call: 'unheard of' },
      { call: 'check', text: `flag a\n${'('.repeat(100_000)}a` },
      { call: 'check', text: 'candidates from "absent.csv"' },
      { call: 'check', text: 'category \ud800: \0' },
      { call: 'generate', flags: { size: 'large' } },
    ];
    for (const request of requests) {
      const { value, problems } = engine.answer(request);
      assert.equal(value, null);
      assert.equal(problems[0].severity, 'error');
    }
    assert.equal(valueOf('check', { text: 'flag a\na' }).status, 'unique');
  });

  it('survives every cut of an example in the calls that run at each keystroke', () => {
    for (const [, whole] of examples) {
      for (let end = 0; end < whole.length; end += 97) {
        const text = whole.slice(0, end);
        const { styles } = valueOf('highlight', { text });
        assert.ok(styles.every(([from, to]) => from <= to && to <= text.length));
        const { value, problems } = engine.answer({ call: 'describe', text, tables });
        assert.ok(value || problems.some(({ message }) => !message.startsWith('a fault in cluec')), text);
      }
    }
  });
});

describe('the file', () => {
  it('is under 5 MB', () => assert.ok(statSync(studioPath).size < 5e6));
  it('carries the notices of what it holds', () => {
    const notices = /<pre tabindex="0">([^<]*)</.exec(readFileSync(studioPath, 'utf8'))[1];
    for (const name of ['CaDiCaL', 'BuDDy', 'utf8proc', 'Emscripten', '@codemirror/view', 'style-mod'])
      assert.ok(notices.includes(name), name);
  });
});
