// The entry `tickwork/browser` as Node sees it.

/** Node has no page. So a game that is one file, and ends by calling `play`, can be imported by tests and tools. */
export function play(): void {}
