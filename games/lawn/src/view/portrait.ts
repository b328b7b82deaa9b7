import { html } from 'tickwork/browser';

/** The first frame of a sheet, tinted as the painter would tint it. */
export function portrait(url: string, frames: number, tint = '#ffffff'): HTMLElement {
  const picture = html('i', 'lawn-portrait');
  const sheet = `url(${JSON.stringify(url)}) 0 0 / ${frames * 100}% 100%`;
  Object.assign(picture.style, { background: `${sheet} ${tint}`, mask: sheet });
  return picture;
}
