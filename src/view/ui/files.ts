import { html } from './html.js';

/** Has the browser save JSON text as a file. */
export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

/** Asks the player for files. Safari allows this only while it is handling a click, so nothing may be awaited first. */
export function pickFiles(open: (files: File[]) => unknown): void {
  const input = html('input', { type: 'file', multiple: true });
  input.onchange = () => open([...(input.files ?? [])]);
  input.click();
}

/** Takes the files that the player drops on `host`. */
export function acceptDrops(host: HTMLElement, open: (files: File[]) => unknown, signal: AbortSignal): void {
  const over = (event: DragEvent): unknown => event.dataTransfer?.types.includes('Files') && event.preventDefault();
  const drop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files[0]) return;
    event.preventDefault();
    open(files);
  };
  host.addEventListener('dragover', over, { signal });
  host.addEventListener('drop', drop, { signal });
}
