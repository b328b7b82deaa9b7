// Saves that release 0.1.0 made in the middle of a wave or an attack. Each comes with the commands that its bot gave
// next, and the start of the checksum that each of those ticks had in that release. They are never regenerated.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { restore } from 'tickwork';
import { describe, expect, test } from 'vitest';
import { tickChecksum } from '../../src/control/replay/tickChecksum.js';
import { loadGame } from '../../src/control/saves/saves.js';
import { usableConfig } from '../../src/control/saves/storedFiles.js';
import { loadProjectConfig } from '../../tools/node/project/index.js';
import { checkout } from '../support/command.js';

describe.each(['tanks', 'lawn', 'outpost'])('%s', (name) => {
  const packed = readFileSync(join(import.meta.dirname, 'fixtures/midway', `${name}.json.br`));

  test.each(JSON.parse(brotliDecompressSync(packed).toString()))(
    'a save made $moment plays on as it did, and can be saved again',
    async ({ save, commands, checksums }) => {
      const { default: game } = await import(join(checkout, 'games', name, 'src/game.ts'));
      const { config } = await loadProjectConfig(game, game.folder);
      // It is played under its own config, so that the game can be balanced anew.
      const loaded = loadGame(game, save, usableConfig(game, save.config, config));
      for (const session of [restore(game, loaded.snapshot()), loaded]) {
        // The checksums are of that release's order of updates.
        session.elements.useFormerOrder();
        const played = commands.map((command) => {
          session.step(command);
          return tickChecksum(session).slice(0, 3);
        });
        expect(played).toEqual(checksums);
      }
    },
  );
});
