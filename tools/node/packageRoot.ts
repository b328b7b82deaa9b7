import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The nearest folder, from this one up, that holds the file. */
export function folderHolding(file: string, from: string): string | undefined {
  for (let folder = from; ; folder = dirname(folder)) {
    if (existsSync(join(folder, file))) return folder;
    if (folder === dirname(folder)) return undefined;
  }
}

/** Tickwork's own folder: the checkout, or the installed package. */
export const packageRoot = folderHolding('package.json', dirname(fileURLToPath(import.meta.url))) as string;
