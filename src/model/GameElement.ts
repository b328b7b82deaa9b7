/** The layers of a game. Their order is the order of updating and of painting. A game may bring its own enum. */
export enum GameElement {
  /** Backdrops and terrain. */
  MAPS = 'MAPS',
  /** Pick-ups and other things on the ground. */
  ITEM = 'ITEM',
  /** The players' side. */
  PLAY = 'PLAY',
  ENEMY = 'ENEMY',
  BOSS = 'BOSS',
  /** The players' shots. */
  PLAYFILE = 'PLAYFILE',
  /** The enemies' shots. */
  ENEMYFILE = 'ENEMYFILE',
  /** What is painted over the fighters: grass, roofs, fog. */
  COVER = 'COVER',
  /** Explosions and other effects. */
  DIE = 'DIE',
  /** Scores and bars. */
  UI = 'UI',
}
