import { count, ref, z, type Spec } from 'tickwork';

const wave = z.object({
  enemies: z
    .record(ref('enemies'), count().max(100))
    .default({})
    .describe('How many of each kind come, in a shuffled order'),
  boss: ref('bosses').optional().describe('A boss that leads the wave'),
  atOnce: count().min(1).max(20).describe('The most enemies on the field together'),
});

export type WaveSpec = Spec<typeof wave>;

export const waves = z.array(wave).min(1).max(20);
