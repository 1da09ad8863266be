import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { OpenAIEmbeddings } from '@langchain/openai';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  customEncoder,
  encode,
  encodeAll,
  langchainEncoder,
  localEncoder,
  openaiEncoder,
  requireEncoder,
} from '../../src/experience/index.ts';
import { dot, unit } from '../../src/stats/vector.ts';
import { throughJson, times } from './points.ts';

interface Body {
  readonly model: string;
  readonly input: string[];
  readonly encoding_format?: string;
}

const KEY = 'test-key-4711';
const letters = (text: string) => [...'aeioust'].map((letter) => text.split(letter).length);
const closeTo = (vector: number[] | null) => vector?.map((value) => expect.closeTo(value, 6));

function embeddings(isReversed: boolean) {
  return ({ input, encoding_format }: Body, response: ServerResponse) => {
    const data = input.map(letters).map((vector, index) => ({
      index,
      embedding:
        encoding_format === 'base64'
          ? Buffer.from(Float32Array.from(vector).buffer).toString('base64')
          : vector,
    }));
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ data: isReversed ? data.reverse() : data }));
  };
}

async function serve(answer: (body: Body, response: ServerResponse) => unknown = embeddings(false)) {
  const seen: { path?: string; key?: string; body: Body }[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as Body;
    seen.push({ path: request.url, key: request.headers.authorization, body });
    answer(body, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, seen };
}

describe('over HTTP', () => {
  it('batches, and puts each vector with its text', async () => {
    const { url, seen } = await serve(embeddings(true));
    const texts = times(5, (index) => `${'a'.repeat(index)} test`);
    const encoder = openaiEncoder({ url: `${url}/`, model: 'small', apiKey: KEY, dimensions: 7, batch: 2 });
    expect(await encodeAll(texts, encoder)).toEqual(texts.map((text) => closeTo(unit(letters(text)))));
    expect(seen.map(({ body }) => body.input.length)).toEqual([2, 2, 1]);
    expect(seen[0]).toMatchObject({
      path: '/v1/embeddings',
      key: `Bearer ${KEY}`,
      body: { model: 'small', dimensions: 7 },
    });
  });

  it("LangChain's OpenAIEmbeddings gives the same vectors and identity", async () => {
    const { url } = await serve();
    const direct = openaiEncoder({ url, model: 'small' });
    const wrapped = langchainEncoder(
      new OpenAIEmbeddings({ model: 'small', apiKey: KEY, configuration: { baseURL: url } }),
    );
    const texts = ['Short one.', `${'A tale of tea. '.repeat(30)}${'Our zoo, too. '.repeat(30)}`, 'Last.'];
    const singly = await Promise.all(texts.map((text) => encode(text, direct)));
    expect(await encodeAll(texts, wrapped)).toEqual(singly.map(closeTo));
    expect(await wrapped.identity()).toEqual(await direct.identity());
  });

  it.each<[RegExp, (body: Body, response: ServerResponse) => unknown]>([
    [/answered 401; check/, (body, response) => response.writeHead(401).end(`${KEY} ${body.input}`)],
    [/answered 429; try again/, (_, response) => response.writeHead(429).end()],
    [/answered 307/, (_, response) => response.writeHead(307, { location: '/elsewhere' }).end()],
    [/usually ends in \/v1/, (_, response) => response.end('<html>')],
    [/one vector for each text/, (_, response) => response.end('{"data":[]}')],
    [/all zeros/, (_, response) => response.end('{"data":[{"embedding":[0,0]}]}')],
    [/could not be reached/, (_, response) => response.destroy()],
    [/within 500 ms/, () => undefined],
  ])('fails with %s, once and without the key or text', async (message, answer) => {
    const { url, seen } = await serve(answer);
    const encoder = openaiEncoder({ url, model: 'small', apiKey: KEY, timeoutMs: 500 });
    const error = await encoder.embed(['private words']).catch((thrown) => thrown);
    expect(error).toMatchObject({ fault: 'failure', message: expect.stringMatching(message) });
    expect(error.message).not.toMatch(new RegExp(`${KEY}|private`));
    expect(seen).toHaveLength(1);
  });

  it('stops at an abort, and keeps credentials out of complaints about options', async () => {
    const stop = new AbortController();
    const { url } = await serve(() => stop.abort(new Error('enough')));
    await expect(openaiEncoder({ url, model: 'small' }).embed(['a'], stop.signal)).rejects.toThrow('enough');
    for (const bad of [{ url: url.replace('//', `//me:${KEY}@`) }, { url, apiKey: `${KEY}\nmore` }])
      expect(() => openaiEncoder({ model: 'small', ...bad })).toThrow(
        /^openaiEncoder: (?:url|apiKey): (?!.*4711)/s,
      );
  });
});

describe('identity', () => {
  const encoder = (model: string | null, embed = letters) =>
    customEncoder(model, async (texts) => texts.map(embed));

  it('accepts the same model, named or not', async () => {
    const stored = throughJson(await encoder('small').identity());
    for (const same of [encoder('small'), encoder(null)])
      await expect(requireEncoder(stored, same)).resolves.toBeUndefined();
  });

  it.each([
    [encoder('large'), /is large \(7 dimensions\)/],
    [encoder('small', (text) => letters(text).slice(1)), /is small \(6 dimensions\)/],
    [encoder('small', (text) => letters(text).reverse()), /now gives other vectors/],
  ])('refuses another %#', async (other, message) => {
    const refusal = requireEncoder(await encoder('small').identity(), other, { subject: 'calm.json' });
    await expect(refusal).rejects.toThrow(message);
    await expect(refusal).rejects.toThrow(/^calm.json was made with the encoder small \(7 dimensions\)/);
  });
});

it('the local encoder reads meaning, and names its model', async () => {
  const encoder = localEncoder();
  const [sorry = [], regret = [], parking = []] = await encodeAll(
    ['I am sorry about that.', 'My apologies.', 'Parking is on level four.'],
    encoder,
  );
  expect(dot(sorry, regret)).toBeGreaterThan(dot(sorry, parking) + 0.3);
  expect(await encoder.identity()).toMatchObject({
    model: 'Xenova/all-MiniLM-L6-v2',
    probe: { length: 384 },
  });
  await expect(encodeAll(['Fine.', ' '], encoder)).rejects.toThrow('texts[1] is empty');
});
