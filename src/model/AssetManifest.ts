/** A game's art and sound, by path under its assets folder. SVG and JSON come as text, the rest by address. */
export type AssetManifest = Readonly<Record<string, { readonly url: string } | { readonly text: string }>>;
