/** Each row has layers of its own, so that a nearer row is painted over a farther one. */
export enum Layer {
  YARD = 'YARD',
  PLANTS_0 = 'PLANTS_0',
  ZOMBIES_0 = 'ZOMBIES_0',
  PLANTS_1 = 'PLANTS_1',
  ZOMBIES_1 = 'ZOMBIES_1',
  PLANTS_2 = 'PLANTS_2',
  ZOMBIES_2 = 'ZOMBIES_2',
  PLANTS_3 = 'PLANTS_3',
  ZOMBIES_3 = 'ZOMBIES_3',
  PLANTS_4 = 'PLANTS_4',
  ZOMBIES_4 = 'ZOMBIES_4',
  SHOTS = 'SHOTS',
  UI = 'UI',
  SUN = 'SUN',
  HAND = 'HAND',
}

export const plantLayer = (row: number): string => `PLANTS_${row}`;
export const zombieLayer = (row: number): string => `ZOMBIES_${row}`;
