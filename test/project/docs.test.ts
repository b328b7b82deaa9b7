import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { expect, test } from 'vitest';
import { checkout, runProgram } from '../support/command.js';

const pagesIn = (folder, options) =>
  readdirSync(join(checkout, folder), options)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name).replaceAll(sep, '/'));
/** The pages whose code is run. Those in `docs/api` are generated, and hold only signatures. */
const PAGES = ['README.md', 'CONTRIBUTING.md', ...pagesIn('docs')];
const ALL_PAGES = [
  ...pagesIn('.'),
  ...pagesIn('docs', { recursive: true }),
  ...readdirSync(join(checkout, 'games')).flatMap((game) => pagesIn(`games/${game}`)),
];
const PROJECTS = join(checkout, '.tickwork-docs');
const read = (page) => readFileSync(join(checkout, page), 'utf8');

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** A page's code in a new project, as a reader would put it there. A page that names files gets a project for each section. */
function layOut(page) {
  const text = read(page);
  const cleared = /^rm -r (.*)$/m.exec(text)?.[1].split(' ') ?? [];
  const files = new Map();
  const projects = [];
  (cleared.length > 0 ? text.split(/^## /m) : [text]).forEach((section, step) => {
    const blocks = [...section.matchAll(/^```(ts|yaml)\n([^]*?)^```/gm)];
    for (const [, language, code] of blocks) {
      const named = /^(?:\/\/|#) ((?:src|test|config)\/\S+\.\w+)\n/.exec(code)?.[1];
      if (named && (cleared.length > 0 || page === 'README.md' || language === 'ts')) files.set(named, code);
      else if (language === 'ts')
        files.set(`test/block${files.size}${code.includes("'vitest'") ? '.test' : ''}.ts`, code);
    }
    if (!blocks.some(([, language]) => language === 'ts')) return;
    const folder = join(PROJECTS, `${basename(page, '.md')}-${step}`);
    cpSync(join(checkout, 'template/game'), folder, { recursive: true });
    for (const path of ['test', ...cleared]) rmSync(join(folder, path), { recursive: true, force: true });
    for (const [path, code] of files) write(join(folder, path), code);
    const modules = [...files.keys()].filter((path) => /^test\/block\d+\.ts$/.test(path));
    const loads = modules.map((path) => `test('${path} runs', () => import('./${basename(path, '.ts')}.js'));`);
    if (loads.length > 0)
      write(join(folder, 'test/blocks.test.ts'), `import { test } from 'vitest';\n${loads.join('\n')}`);
    projects.push(folder);
  });
  return projects;
}

test('the code in the docs compiles and runs', async () => {
  rmSync(PROJECTS, { recursive: true, force: true });
  const projects = PAGES.flatMap(layOut);
  expect(projects.length).toBeGreaterThan(8);
  write(
    join(PROJECTS, 'tsconfig.json'),
    JSON.stringify({ extends: '../tsconfig.json', include: ['**/*.ts'], exclude: [] }),
  );
  write(
    join(PROJECTS, 'vitest.config.js'),
    `import config from '../vitest.config.ts';
     export default { ...config({ mode: 'test' }), test: { isolate: false, maxWorkers: 1, testTimeout: 60_000 } };`,
  );
  const tool = (path, ...args) =>
    runProgram(process.execPath, [join(checkout, 'node_modules', path), ...args], PROJECTS);
  expect(await tool('typescript/bin/tsc')).toMatchObject({ stdout: '', status: 0 });
  const { status, stdout, stderr } = await tool('vitest/vitest.mjs', 'run');
  expect(status, stdout + stderr).toBe(0);
  rmSync(PROJECTS, { recursive: true });
}, 300_000);

const markdown = new Marked(gfmHeadingId());
const htmlOf = new Map(ALL_PAGES.map((page) => [join(page), markdown.parse(read(page))]));

/** The links and pictures in a page's HTML that name no file, or no heading in it. */
function brokenLinks(page, html = htmlOf.get(join(page))) {
  const links = [...html.matchAll(/<(?:a href|img src)="(?!https?:)([^"]+)"/g)].map(([, link]) => link);
  return links.filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : join(page);
    return anchor ? !htmlOf.get(target)?.includes(` id="${anchor}">`) : !existsSync(join(checkout, target));
  });
}

test.each(ALL_PAGES)('each link in %s leads to a file, and to its heading', (page) => {
  expect(brokenLinks(page)).toEqual([]);
});

test('a link to a missing file or heading is found', () => {
  const html = markdown.parse('[a](#timer) [b](#timmer) [c](../model.md#a-tick) [d](../model.md#tick) ![e](none.png)');
  expect(brokenLinks('docs/api/time.md', html)).toEqual(['#timmer', '../model.md#tick', 'none.png']);
});

test("the README's table lists every page of the manual", () => {
  expect(PAGES.filter((page) => page.startsWith('docs/') && !read('README.md').includes(`(${page})`))).toEqual([]);
});
