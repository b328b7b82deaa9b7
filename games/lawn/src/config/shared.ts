import { colour, z } from 'tickwork';

export const health = (): z.ZodNumber => z.number().min(1).max(500).meta({ unit: 'hits' });
export const damage = (): z.ZodNumber => z.number().min(0).max(500).meta({ unit: 'hits' });
export const sunAmount = (): z.ZodNumber => z.int().min(0).max(5000).meta({ unit: 'sun' });
export const tier = (): z.ZodNumber => z.int().min(1).max(99);

export const tint = colour().optional().describe("Multiplies the picture's colours");
