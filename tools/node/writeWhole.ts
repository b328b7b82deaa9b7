import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Mistake } from '../../src/config/Mistake.js';

/** Writes a file whole or not at all, so that a full disk never costs what it held before. */
export function writeWhole(file: string, data: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    try {
      writeFileSync(draft, data);
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new Mistake({ file, message: `cannot be written: ${(error as Error).message.split(',')[0]}` });
  }
}
