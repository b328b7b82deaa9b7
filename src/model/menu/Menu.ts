/**
 * A screen of the page, as plain data. Control decides what a screen offers and the view decides
 * how it looks, so this is all that the two need to share.
 */
export interface Menu {
  /** Which screen this is: `title`, `levels`, `pause`... It becomes `data-screen` in the page. */
  name: string;
  title: string;
  text?: string | undefined;
  /** Labelled values, such as the score. */
  facts?: readonly Fact[];
  items: readonly MenuItem[];
  /** What Escape and a gamepad's B do. */
  back?: (() => void) | undefined;
}

export type Fact = readonly [label: string, value: string | number];

/** `false` stands for an item that does not apply, so that menus can be written with `&&`. */
export type MenuItem = Button | Choice | Slider | Group | false;

export interface Button {
  label: string;
  detail?: string | undefined;
  /** The first `primary` button has the focus when the screen opens. */
  look?: 'primary' | 'done' | undefined;
  /** Without it the button is disabled. */
  run?: (() => unknown) | undefined;
}

export interface Choice {
  label: string;
  choices: readonly { label: string; chosen: boolean; run: () => unknown }[];
}

/** A value from 0 to 1. */
export interface Slider {
  label: string;
  value: number;
  slide: (value: number) => void;
}

export interface Group {
  layout: 'row' | 'grid' | 'list';
  label?: string;
  detail?: string | undefined;
  items: readonly MenuItem[];
}

/** What a gamepad or the arrow keys ask of a menu. */
export type MenuMove = 'Up' | 'Down' | 'Left' | 'Right' | 'Accept' | 'Back';

export interface NoticeOptions {
  /** A later notice with the same id replaces this one. The default is the text. */
  id?: string;
  kind?: 'info' | 'error';
  /** How long it shows; `Infinity` keeps it until it is dismissed. */
  seconds?: number;
}

/** The player's settings that the view acts on. */
export interface Comfort {
  music: number;
  effects: number;
  muted: boolean;
  /** Left out, the system's preference applies. */
  reducedMotion?: boolean | undefined;
}

/** On-screen controls: the action for each direction of the stick, and the buttons. */
export interface TouchLayout {
  stick?: Readonly<Partial<Record<'up' | 'down' | 'left' | 'right', string | undefined>>>;
  buttons: readonly { action: string; label: string }[];
}
