// No peer keeps a profile.
import { Session, Stage, defineGame, profileShape, z } from 'tickwork';
import { ProfileStore } from '../../src/control/shell/storage/ProfileStore.js';
import { timeSteps } from '../timing.js';
import type { Measurement, Workload } from '../Workload.js';

class Profile extends profileShape({ coins: z.int().default(0), unlocked: z.array(z.string()).default([]) }) {}

const game = defineGame({ id: 'profile', profile: Profile, stages: { Stage } }, {});
const config = { levels: {} };

function run(n: number): Measurement {
  const store = new ProfileStore(game, Profile, () => config, console.error);
  const session = new Session(game, { config });
  const profile = session.get(Profile);
  profile.unlocked = Array.from({ length: n }, (_, i) => `item${i}`);
  let before = store.credit('play', session);
  const ms = timeSteps(() => {
    profile.coins++;
    before = store.credit('play', session, before);
  }, 50);
  return { ms, figures: { 'coins stored': Number(store.read()['coins']) } };
}

export default [
  { name: 'profile', unit: 'storing a change to a profile of n unlocks', sizes: [10, 1000, 10_000], run },
] satisfies Workload[];
