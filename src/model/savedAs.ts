/** A class, whatever its constructor takes. */
export type Class<T = object> = abstract new (...args: never[]) => T;

/** The framework's own classes that may stand in a game's state, by the name that saves know them by. */
export const builtInClasses = new Map<string, Class>();

/** Called from a framework class's static block, so that a game carries only the classes that it imports. */
export function savedAs(type: Class, name: string): void {
  builtInClasses.set(`tickwork/${name}`, type);
}
