import type { ReaderTools, SourceFile } from '../sources.js';
import { parseFile } from './parseFile.js';
import { listProperties } from './properties.js';
import { readText } from './text.js';

/** Finds a file by the kind of path that errors show. */
export type Open = (path: string) => SourceFile | undefined;

/** What the reader of the level at `levelPath` may use. */
export function readerTools(levelPath: string, open?: Open, sprites?: readonly string[]): ReaderTools {
  return {
    text: (file) => readText(file),
    parse: (file) => parseFile(file).orThrow(),
    properties: (file) => listProperties(file.path, readText(file)),
    open: (relativePath) => open?.(beside(levelPath, relativePath)),
    sprites,
  };
}

function beside(file: string, relativePath: string): string {
  const parts = file.split('/').slice(0, -1);
  for (const part of relativePath.split(/[\\/]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}
