import { z } from 'zod';
import { readJson } from '../read-json.ts';
import { Safetensors } from '../safetensors.ts';
import type { ModelSource } from '../store.ts';
import { CHAT_TEMPLATE } from './chatml.ts';
import { type GgufTensor, ggufBytes, type Metadata } from './gguf.ts';
import { F32, Q8_0, type TensorFormat } from './tensor-formats.ts';

/** Part of the cache key: raise it whenever the file's bytes change. */
export const GGUF_VERSION = 1;

const TOKEN_TYPE = { normal: 1, control: 3 };

const LAYER_TENSORS = {
  attn_norm: 'input_layernorm',
  attn_q: 'self_attn.q_proj',
  attn_k: 'self_attn.k_proj',
  attn_v: 'self_attn.v_proj',
  attn_output: 'self_attn.o_proj',
  ffn_norm: 'post_attention_layernorm',
  ffn_gate: 'mlp.gate_proj',
  ffn_up: 'mlp.up_proj',
  ffn_down: 'mlp.down_proj',
};

const size = z.int().positive();
const configSchema = z.object({
  model_type: z.literal('llama'),
  tie_word_embeddings: z.literal(true),
  rope_scaling: z.null().optional(),
  hidden_size: size.multipleOf(32),
  intermediate_size: size.multipleOf(32),
  max_position_embeddings: size,
  num_attention_heads: size,
  num_key_value_heads: size,
  num_hidden_layers: size,
  rms_norm_eps: z.number(),
  rope_theta: z.number(),
  bos_token_id: z.int(),
  eos_token_id: z.int(),
});
const tokenizerSchema = z.object({
  added_tokens: z.array(z.object({ id: z.int() })),
  model: z.object({
    // Not z.record, which would drop a token spelt `__proto__`.
    vocab: z.custom<Record<string, number>>((vocab) => vocab instanceof Object),
    merges: z.array(z.union([z.string(), z.array(z.string()).transform((pair) => pair.join(' '))])),
  }),
});

type Config = z.infer<typeof configSchema>;

/** A SmolLM2 model as a GGUF file, with its layers in the given format. */
export async function* smollmGguf(
  source: ModelSource<'config.json' | 'tokenizer.json' | 'model.safetensors'>,
  format: TensorFormat,
  report: (done: number, total: number) => void,
): AsyncGenerator<Uint8Array> {
  const config = await readJson(await source.file('config.json'), configSchema, "a SmolLM2 model's config");
  const tokenizer = await readJson(await source.file('tokenizer.json'), tokenizerSchema, 'a BPE tokenizer');
  const weights = new Safetensors(await source.file('model.safetensors'));
  try {
    yield* ggufBytes(metadata(config, tokenizer), tensors(config, weights, format), report);
  } finally {
    weights.close();
  }
}

function metadata(config: Config, { model, added_tokens }: z.infer<typeof tokenizerSchema>): Metadata {
  const tokens = Object.entries(model.vocab).sort(([, a], [, b]) => a - b);
  const control = new Set(added_tokens.map(({ id }) => id));
  return {
    'general.architecture': 'llama',
    'general.name': 'SmolLM2',
    'general.quantization_version': 2,
    'llama.block_count': config.num_hidden_layers,
    'llama.context_length': config.max_position_embeddings,
    'llama.embedding_length': config.hidden_size,
    'llama.feed_forward_length': config.intermediate_size,
    'llama.attention.head_count': config.num_attention_heads,
    'llama.attention.head_count_kv': config.num_key_value_heads,
    'llama.attention.layer_norm_rms_epsilon': { float: config.rms_norm_eps },
    'llama.rope.freq_base': { float: config.rope_theta },
    'tokenizer.ggml.model': 'gpt2',
    'tokenizer.ggml.pre': 'smollm',
    'tokenizer.ggml.tokens': tokens.map(([token]) => token),
    'tokenizer.ggml.token_type': tokens.map(([, id]) => TOKEN_TYPE[control.has(id) ? 'control' : 'normal']),
    'tokenizer.ggml.merges': model.merges,
    'tokenizer.ggml.bos_token_id': config.bos_token_id,
    'tokenizer.ggml.eos_token_id': config.eos_token_id,
    'tokenizer.ggml.add_bos_token': false,
    'tokenizer.chat_template': CHAT_TEMPLATE,
  };
}

function tensors(config: Config, weights: Safetensors, layerFormat: TensorFormat): GgufTensor[] {
  const headSize = config.hidden_size / config.num_attention_heads;

  function tensor(name: string, module: string, format: TensorFormat): GgufTensor {
    const source = `model.${module}.weight`;
    const shape = weights.shape(source);
    const [rows = 0] = shape;
    const isRotary = /attn_[qk]$/.test(name);
    function* values() {
      for (let row = 0; row < rows; row += headSize) {
        const head = weights.read(source, row, Math.min(headSize, rows - row));
        yield isRotary ? interleaveHalves(head, headSize) : head;
      }
    }
    return { name: `${name}.weight`, shape, format: shape.length === 1 ? F32 : format, values };
  }

  const layers = Array.from({ length: config.num_hidden_layers }, (_, layer) =>
    Object.entries(LAYER_TENSORS).map(([name, module]) =>
      tensor(`blk.${layer}.${name}`, `layers.${layer}.${module}`, layerFormat),
    ),
  );
  // The embeddings are also the output layer, which suffers most from four bits.
  return [tensor('token_embd', 'embed_tokens', Q8_0), ...layers.flat(), tensor('output_norm', 'norm', F32)];
}

/** Transformers rotates row i of a head with row i + half; llama.cpp rotates neighbours. */
function interleaveHalves(head: Float32Array, rows: number): Float32Array {
  const width = head.length / rows;
  const result = new Float32Array(head.length);
  for (let row = 0; row < rows; row++) {
    const from = (row >> 1) + (row & 1) * (rows / 2);
    result.set(head.subarray(from * width, (from + 1) * width), row * width);
  }
  return result;
}
