import { z } from 'zod';
import { readJson } from '../read-json.ts';

const size = z.int().positive();

const labelsSchema = z
  .record(z.string().regex(/^\d+$/), z.string().toLowerCase())
  .transform((id2label) =>
    Object.fromEntries(Object.entries(id2label).map(([id, label]) => [label, Number(id)])),
  )
  .pipe(z.object({ entailment: z.int(), neutral: z.int(), contradiction: z.int() }));

/** The literals are what makes a DeBERTa model a v3; the graph covers no other variant. */
const configSchema = z.object({
  model_type: z.literal('deberta-v2'),
  hidden_act: z.literal('gelu'),
  pooler_hidden_act: z.literal('gelu'),
  relative_attention: z.literal(true),
  share_att_key: z.literal(true),
  position_biased_input: z.literal(false),
  norm_rel_ebd: z.literal('layer_norm'),
  pos_att_type: z.coerce.string().regex(/^(p2c.c2p|c2p.p2c)$/),
  type_vocab_size: z.literal(0),
  conv_kernel_size: z.literal(0).optional(),
  hidden_size: size,
  num_attention_heads: size,
  num_hidden_layers: size,
  layer_norm_eps: z.number(),
  position_buckets: size,
  max_position_embeddings: size,
  max_relative_positions: z.int().default(-1),
  id2label: labelsSchema,
});

export type CheckerConfig = z.infer<typeof configSchema>;

export function readCheckerConfig(path: string): Promise<CheckerConfig> {
  return readJson(
    path,
    configSchema,
    'the config of a DeBERTa-v3 model with the labels entailment, neutral and contradiction',
  );
}
