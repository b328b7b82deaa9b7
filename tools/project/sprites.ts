/** The names of a game's sprites, or undefined where they cannot be known. */
export async function projectSprites(_folder: string): Promise<readonly string[] | undefined> {
  return undefined;
}
