import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Mistake } from '../../src/config/Mistake.js';

/** Writes a file whole or not at all, so that a full disk never costs what it held before. */
export function writeWhole(file: string, data: string | Uint8Array): void {
  try {
    const old = statSync(file, { throwIfNoEntry: false });
    // A device or a pipe is written to, and a link is followed; neither is replaced.
    if (old && !old.isFile()) return writeFileSync(file, data);
    const target = old ? realpathSync(file) : file;
    const draft = `${target}.${process.pid}.tmp`;
    mkdirSync(dirname(target), { recursive: true });
    try {
      writeFileSync(draft, data, { mode: old?.mode });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new Mistake({ file, message: `cannot be written: ${(error as Error).message.split(',')[0]}` });
  }
}
