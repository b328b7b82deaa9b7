import type { ElementObj } from '../model/ElementObj.js';

/** The layers that were renamed to one of today's, or merged into it. */
export interface FormerLayers {
  /** In the order that they had, with today's layer if it was one of them. */
  readonly names: readonly string[];
  /** Which of them an element would have been in. Recordings from before a merge need it, to be played in their order. */
  readonly nameOf?: (element: ElementObj) => string;
}
