import { FONT } from '../render/font.js';
import { html } from './html.js';
import type { Theme } from './options.js';

/** Gives the screens in `host` a game's own font, colours and CSS. */
export function applyTheme(host: HTMLElement, theme: Theme = {}): void {
  host.style.fontFamily = theme.font ?? FONT;
  for (const key of ['accent', 'panel', 'text'] as const) host.style.setProperty(`--tw-${key}`, theme[key] ?? '');
  if (theme.css) host.append(html('style', {}, theme.css));
}
