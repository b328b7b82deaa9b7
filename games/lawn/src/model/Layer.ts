export enum Layer {
  YARD = 'YARD',
  /** All that stands in the rows. Each sets its depth, so that a nearer row is painted over a farther one. */
  LAWN = 'LAWN',
  SHOTS = 'SHOTS',
  UI = 'UI',
  SUN = 'SUN',
  HAND = 'HAND',
}
