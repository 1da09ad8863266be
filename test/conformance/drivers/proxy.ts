import OpenAI from 'openai';
import { startProxy } from '../../../src/adapters/proxy/server.ts';
import { type Driver, KEY } from '../driver.ts';
import { OPENAI_APIS } from '../openai-calls.ts';

export const drivers: Driver[] = OPENAI_APIS.map(([api, ask]) => ({
  name: `proxy ${api}`,
  async open(upstream, options) {
    const proxy = options && (await startProxy({ upstream, host: '127.0.0.1', port: 0 }, options));
    const client = new OpenAI({ baseURL: proxy ? `${proxy.url}/v1` : upstream, apiKey: KEY, maxRetries: 0 });
    return { ask: (call) => ask(client, call), close: async () => proxy?.drain() };
  },
}));
