import OpenAI from 'openai';
import { guardFetch } from '../../../src/adapters/openai/index.ts';
import { type Driver, KEY } from '../driver.ts';
import { OPENAI_APIS } from '../openai-calls.ts';

export const drivers: Driver[] = OPENAI_APIS.map(([api, ask]) => ({
  name: `guardFetch ${api}`,
  open(baseURL, options) {
    const client = new OpenAI({ baseURL, apiKey: KEY, maxRetries: 0, fetch: options && guardFetch(options) });
    return { ask: (call) => ask(client, call) };
  },
}));
