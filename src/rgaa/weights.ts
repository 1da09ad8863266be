import { z } from 'zod';

const weight = z.number().min(0);

/** The parameters of Φ_tot: α_J, α_C, α_B, λ_P and the shape of ψ. */
export const weightsSchema = z.strictObject({
  justice: weight.default(1),
  cooperation: weight.default(1),
  balance: weight.default(1),
  phase: weight.default(0.5),
  penalty: z.enum(['quadratic', 'huber']).default('quadratic'),
});

export type Weights = z.infer<typeof weightsSchema>;
