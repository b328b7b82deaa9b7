// Installs the locked packages if any is missing or of another version, then builds the package.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { buildIfStale } from './build.js';

const read = (path) => {
  const file = new URL(`../${path}`, import.meta.url);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
};
const { packages } = read('package-lock.json');
const wanted = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies });
const installed = (name) =>
  read(`node_modules/${name}/package.json`)?.version === packages[`node_modules/${name}`].version;

if (!wanted.every(installed))
  execSync('npm ci --include=dev --ignore-scripts', { cwd: new URL('..', import.meta.url), stdio: [0, 2, 2] });
await buildIfStale();
