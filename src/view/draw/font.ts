import latin from '@fontsource/baloo-2/files/baloo-2-latin-600-normal.woff2?url';
import latinExtended from '@fontsource/baloo-2/files/baloo-2-latin-ext-600-normal.woff2?url';
import vietnamese from '@fontsource/baloo-2/files/baloo-2-vietnamese-600-normal.woff2?url';

/** The built-in font as a CSS family list. Scripts that it lacks come from the player's system. */
export const FONT = '"Tickwork", system-ui, sans-serif';

let loading: Promise<unknown> | undefined;

/** Adds the built-in font to the page, once. If it cannot be fetched, text is drawn in the system's font. */
export async function loadFont(): Promise<void> {
  // Faces of one family make up for each other's missing letters, the last added being tried first.
  await (loading ??= Promise.allSettled(
    [latinExtended, vietnamese, latin].map((url) => {
      const face = new FontFace('Tickwork', `url("${url}")`, { weight: '100 900' });
      document.fonts.add(face);
      return face.load();
    }),
  ));
}
