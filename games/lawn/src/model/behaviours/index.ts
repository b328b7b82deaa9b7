import type { PlantSpec } from '../../config/Plants.js';
import type { Behaviour } from './Behaviour.js';
import { Blows } from './Blows.js';
import { Cannon } from './Cannon.js';
import { Explodes } from './Explodes.js';
import { Hides } from './Hides.js';
import { MakesSun } from './MakesSun.js';
import { Shoots } from './Shoots.js';
import { Spikes } from './Spikes.js';
import { Squashes } from './Squashes.js';
import { Swallows } from './Swallows.js';

/** For `defineGame`, so that they can be saved. */
export const behaviourClasses = { Blows, Cannon, Explodes, Hides, MakesSun, Shoots, Spikes, Squashes, Swallows };

/** The behaviours that a config entry asks for, in the order in which they run. */
export function behavioursOf(spec: PlantSpec): Behaviour[] {
  return [
    spec.hides && new Hides(spec.hides),
    spec.explodes && new Explodes(spec.explodes),
    spec.squashes && new Squashes(spec.squashes),
    spec.swallows && new Swallows(spec.swallows),
    spec.shoots && new Shoots(spec.shoots),
    spec.spikes && new Spikes(spec.spikes),
    spec.makesSun && new MakesSun(spec.makesSun),
    spec.cannon && new Cannon(spec.cannon),
    spec.blows && new Blows(spec.blows),
  ].filter((behaviour) => behaviour !== undefined);
}
