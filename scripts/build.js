// Builds the package into dist/ when a source file has changed. With --types, its declarations too.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const STAMP = join(root, 'dist/.stamp');

function stampOfSources() {
  const files = ['src', 'tools', 'scripts'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => join(root, folder, name)),
  );
  const times = files.map((file) => `${file} ${statSync(file).mtimeMs}`);
  return createHash('sha256').update(times.join()).digest('hex');
}

export async function buildIfStale() {
  // An installed package has no source, and is built already.
  if (!existsSync(join(root, 'src'))) return;
  const stamp = stampOfSources();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp) return;
  const { bundle } = await import('./bundle.js');
  await bundle(root);
  writeFileSync(STAMP, stamp);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await buildIfStale();
  if (process.argv.includes('--types') && !existsSync(join(root, 'dist/src/index.d.ts'))) {
    const tsc = join(root, 'node_modules/typescript/bin/tsc');
    process.exitCode = spawnSync(process.execPath, [tsc, '-p', 'tsconfig.types.json'], {
      cwd: root,
      stdio: [0, 2, 2],
    }).status;
  }
}
