// The entry `tickwork/browser` as Node sees it.

/** Node has no page. So a game that is one file, and ends by calling `play`, can be imported by tests and tools. */
export function play(): void {}

/** It is here so that such a game can import it. Only a page ever calls the screens that use it. */
export function html(): never {
  throw new Error('html() makes part of a page, and Node has none');
}
