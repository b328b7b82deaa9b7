// Installing takes over a minute, so `npm run installs` runs this file, and `npm test` does not.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkout, runProgram } from '../support/command.js';

const QUICK = ['--prefer-offline', '--no-audit', '--no-fund'];
const root = mkdtempSync(join(tmpdir(), 'tickwork-package-'));
const [repository, fromGit, project] = ['repository', 'from git', 'my game'].map((name) => join(root, name));

let installed;

async function succeed(folder, program, ...args) {
  const { status, stdout, stderr } = await runProgram(program, args, folder);
  expect(status, `${program} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

// A user installs from a git URL and scaffolds. The new project installs `npm pack`'s tarball, so both ways are tried.
beforeAll(async () => {
  const tracked = await succeed(checkout, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of tracked.split('\0').filter((name) => name && existsSync(join(checkout, name)))) {
    mkdirSync(dirname(join(repository, file)), { recursive: true });
    cpSync(join(checkout, file), join(repository, file));
  }
  await succeed(repository, 'git', 'init');
  await succeed(repository, 'git', 'add', '.');
  await succeed(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', 'commit', '-m', 'All');
  mkdirSync(fromGit);
  writeFileSync(join(fromGit, 'package.json'), '{ "type": "module" }');
  await succeed(fromGit, 'npm', 'install', ...QUICK, `git+${pathToFileURL(repository).href}`);
  await succeed(fromGit, 'npx', 'tickwork', 'new', project);
  installed = await runProgram('npm', ['install', ...QUICK], project);
  expect(installed.status, installed.stderr).toBe(0);
}, 600_000);
afterAll(() => rmSync(root, { recursive: true, force: true }));

test.each([
  ['a git URL', fromGit],
  ['the tarball', project],
])('installed from %s, the entries load in Node, and tickwork touches no browser global', async (_, folder) => {
  const program = `
    for (const name of ['document', 'localStorage', 'HTMLElement', 'requestAnimationFrame'])
      Object.defineProperty(globalThis, name, { get() { throw new Error('touched ' + name); }, configurable: true });
    const { defineGame } = await import('tickwork');
    const { play } = await import('tickwork/browser');
    for (const name of ['document', 'localStorage', 'HTMLElement', 'requestAnimationFrame']) delete globalThis[name];
    const [{ testGame }, { tickwork }] = [await import('tickwork/testing'), await import('tickwork/vite')];
    await import('tickwork/node');
    console.log([defineGame, play, testGame, tickwork].map((one) => typeof one).join());`;
  expect(await succeed(folder, 'node', '--input-type=module', '-e', program)).toBe(
    'function,function,function,function\n',
  );
});

test('the tarball installs with no script to run, and so with no warning about one', () => {
  const { scripts } = JSON.parse(readFileSync(join(project, 'node_modules/tickwork/package.json'), 'utf8'));
  expect(Object.keys(scripts).filter((name) => /^(prepare|(pre|post)?install)$/.test(name))).toEqual([]);
  expect(installed.stderr).not.toContain('tickwork');
});

test('a clone with core.autocrlf has the same bytes, and a new project has the same rule', async () => {
  const clone = join(root, 'clone');
  await succeed(root, 'git', 'clone', '-c', 'core.autocrlf=true', repository, clone);
  expect(await succeed(clone, 'git', 'ls-files', '--eol')).not.toContain('w/crlf');
  expect(readFileSync(join(project, '.gitattributes'), 'utf8')).toContain('eol=lf');
});

test('the package is well formed, with types that resolve', async () => {
  const tarball = join(project, 'vendor/tickwork.tgz');
  expect(await succeed(checkout, 'npx', 'publint', '--strict', tarball)).toContain('All good');
  expect(await succeed(checkout, 'npx', 'attw', '--profile', 'esm-only', tarball)).toContain('tickwork/vite');
  const entries = ['', '/browser', '/node', '/testing', '/vite'].map(
    (entry, i) => `export * as entry${i} from 'tickwork${entry}';`,
  );
  writeFileSync(join(project, 'entries.ts'), entries.join('\n'));
  const strictly = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext', '--types', 'node', 'entries.ts'];
  const { stdout } = await runProgram('npx', ['tsc', ...strictly], project);
  expect(stdout.split('\n').filter((line) => /^(entries|node_modules\/tickwork)/.test(line))).toEqual([]);
  rmSync(join(project, 'entries.ts'));
});

test("a new project's tests, check, build and balance lab work", async () => {
  expect(await succeed(project, 'npm', 'test')).toMatch(/Tests +4 passed/);
  expect(await succeed(project, 'npx', 'tickwork', 'check', '--level', '1')).toContain('plays and saves');
  await succeed(project, 'npm', 'run', 'build');
  expect(readFileSync(join(project, 'dist/index.html'), 'utf8')).toContain('src="./assets/');
  const { rows } = JSON.parse(await succeed(project, 'npx', 'tickwork', 'balance', '--seeds', '3', '--json'));
  expect(rows.map(({ runs }) => runs)).toEqual([3, 3]);
}, 300_000);

test('new never overwrites a file, and writes nothing if one is in the way', async () => {
  const folder = join(root, 'taken');
  mkdirSync(folder);
  writeFileSync(join(folder, 'index.html'), 'mine');
  const { status, stderr } = await runProgram('npx', ['tickwork', 'new', folder], fromGit);
  expect([status, readdirSync(folder)]).toEqual([1, ['index.html']]);
  expect(stderr).toContain('index.html');
});

test('a copy of a game with Tiled levels finds its art', async () => {
  const copy = join(root, 'copy');
  await succeed(fromGit, 'npx', 'tickwork', 'new', copy, '--from', 'outpost');
  expect(await succeed(fromGit, 'npx', 'tickwork', 'check', copy, '--level', '1')).toContain('plays and saves');
  expect(readdirSync(join(copy, 'test')).length).toBeGreaterThan(0);
});
