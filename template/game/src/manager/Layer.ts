/** This game's layers, in the order in which they are updated and painted. */
export enum Layer {
  MAPS = 'MAPS',
  PLAY = 'PLAY',
  ENEMY = 'ENEMY',
  SHOTS = 'SHOTS',
  UI = 'UI',
}
