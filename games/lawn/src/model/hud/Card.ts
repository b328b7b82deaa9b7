import { Countdown, type Box } from 'tickwork';
import type { PlantSpec } from '../../config/Plants.js';
import { CARD } from './layout.js';

/** A card in the tray or on the belt. */
export class Card implements Box {
  readonly y = CARD.y;
  readonly w = CARD.w;
  readonly h = CARD.h;
  readonly recharging = new Countdown();

  constructor(
    readonly spec: PlantSpec,
    public x: number,
  ) {}
}
