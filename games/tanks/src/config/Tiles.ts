import { count, kindsFile, z, type Kind } from 'tickwork';

const tile = z.object({
  look: z.enum(['brick', 'iron', 'river', 'grass']).describe('How it is drawn'),
  solid: z.boolean().default(false).describe('Whether it stops tanks'),
  stopsShots: z.boolean().default(false).describe('Whether it stops shells, and sight'),
  hides: z.boolean().default(false).describe('Whether enemies lose sight of a player under it'),
  health: count().max(20).default(0).describe('Hits that break it; with 0 it never breaks'),
});

export type TileSpec = Kind<typeof tile>;

/** The kinds of terrain. */
export class Tiles extends kindsFile('tiles', tile) {}
