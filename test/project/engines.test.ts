import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import { checkout } from '../support/command.js';

test('every version of Node that the package accepts is one that its dependencies accept', () => {
  const read = (file) => JSON.parse(readFileSync(join(checkout, file), 'utf8'));
  const { engines } = read('package.json');
  const stricter = Object.entries(read('package-lock.json').packages).filter(
    // Colyseus is optional, and asks for Node 22 although it runs on 20, as the tests of the server show.
    ([name, each]) =>
      each.engines?.node && !each.optional && !name.includes('@colyseus/') && !subset(engines.node, each.engines.node),
  );
  expect(stricter.map(([name, each]) => `${name} ${each.engines.node}`)).toEqual([]);
});
