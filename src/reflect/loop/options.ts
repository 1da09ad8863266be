import { z } from 'zod';

const share = z.number().min(0, 'must be from 0 to 1').max(1, 'must be from 0 to 1');

/** The defaults were chosen for the default encoder, on the development users of bench/reflect.ts. */
export const gateSchema = z.strictObject({
  /** τ: the least MII that is accepted. */
  threshold: share.default(0.44),
  /** α, β and γ. */
  weights: z
    .strictObject({ coherence: share, stability: share, clarity: share })
    .refine(
      ({ coherence, stability, clarity }) => Math.abs(coherence + stability + clarity - 1) < 1e-9,
      'must sum to 1',
    )
    .default({ coherence: 0.35, stability: 0.05, clarity: 0.6 }),
  /** Each user's floor under coherence comes from their own past, and is never higher than this. */
  highestFloor: share.default(0.2),
  /** ρ: how far an accepted entry moves the state. */
  rate: share.gt(0).lt(1).default(0.25),
  /** This many entries in a row that are alike, the first of them held, are a change of mind. */
  changeDays: z.int().min(2).max(30).default(3),
  /** The least cosine between the worldviews of entries that are alike. */
  alike: share.default(0.25),
  /** The distance from the anchor past which creep is reported. */
  creep: z.number().positive().default(0.1),
});

export type GateOptions = z.input<typeof gateSchema>;
export type Gate = z.output<typeof gateSchema>;
