import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../../src/adapters/proxy/refusal.ts';
import { Upstream } from '../../../src/adapters/proxy/upstream.ts';
import { RIGHT } from '../../conformance/fixtures.ts';
import { CHAT, chat, POST, proxied, proxyTo, send, upstreamFor } from './requests.ts';

const EMPTY_LIST = { status: 200, body: '{"data":[]}' };
const MEGABYTE = 1024 * 1024;

function errorIn(body: string): unknown {
  return JSON.parse(body).error;
}

describe('where requests go', () => {
  it('passes other routes through, marked unchecked, under the path and query of the base', async () => {
    const upstream = await upstreamFor([EMPTY_LIST]);
    const { url } = await proxyTo(`${upstream.url}/team/?api-version=7`);
    const response = await fetch(`${url}/v1/models/org%2Fname?limit=2`);
    expect(await response.text()).toBe(EMPTY_LIST.body);
    expect(response.headers.get('x-phaselock-verdict')).toBe('unchecked');
    expect(upstream.requests[0]?.path).toBe('/v1/team/models/org%2Fname?api-version=7&limit=2');
  });

  it('passes a body that is not JSON to a route that it does not check, and an answer with no body back', async () => {
    const { url, upstream } = await proxied([{ status: 204, body: '' }]);
    const response = await fetch(`${url}/v1/files`, { method: 'PUT', body: '{ café' });
    expect(response.status).toBe(204);
    expect(upstream.requests).toMatchObject([{ method: 'PUT', raw: '{ café' }]);
  });

  it.for([
    ['/admin', 404],
    ['/v1x/models', 404],
    ['/v1/../admin', 404],
    ['/v1/%2e%2e/admin', 400],
    ['/v1/..%2fadmin', 400],
    ['/v1/a%2f%2e%2e%5c..%5cadmin', 400],
    ['/v1/..;/admin', 400],
  ] as const)('keeps %s from the upstream', async ([path, status]) => {
    const { url, upstream } = await proxied([EMPTY_LIST]);
    expect((await send(url, { path })).status).toBe(status);
    expect(upstream.requests).toEqual([]);
  });

  it('lets no target or header choose another server', async () => {
    const other = await upstreamFor([EMPTY_LIST]);
    const { host } = new URL(other.url);
    const { url, upstream } = await proxied([EMPTY_LIST]);
    await send(url, { path: `${other.url}/models` });
    await send(url, { path: `/v1//${host}/v1/models` });
    await send(url, { path: '/v1/models', headers: { host, 'x-forwarded-host': host } });
    expect([upstream.requests.length, other.requests.length]).toEqual([3, 0]);
  });

  it('keeps every path that it accepts under the base', () => {
    const upstream = new Upstream('http://127.0.0.1:1/base');
    const parts = fc.constantFrom('/', '\\', '.', '..', '%2e', '%2F', '%5c', '%', '@', 'a', '?', '#');
    fc.assert(
      fc.property(fc.array(parts), (path) => {
        const requested = new URL(`http://127.0.0.1/v1/${path.join('')}`);
        fc.pre(requested.pathname.startsWith('/v1/'));
        try {
          const decoded = upstream.addressOf(requested).href.replace(/%2f|%5c/gi, '/');
          expect(new URL(decoded).href).toMatch(/^http:\/\/127\.0\.0\.1:1\/base\//);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('neither follows a redirect nor invites the client to', async () => {
    const other = await upstreamFor([RIGHT]);
    const { url } = await proxied([
      { status: 307, headers: { location: `${other.url}/chat/completions` }, body: '' },
    ]);
    const response = await chat(url);
    expect([response.status, errorIn(await response.text())]).toMatchObject([
      502,
      { code: 'upstream_redirected' },
    ]);
    expect(other.requests).toEqual([]);
  });

  it.for([false, true])('answers 502 when the upstream is down (stream: %s)', async (stream) => {
    const gone = await upstreamFor([]);
    const { url } = await proxyTo(gone.url);
    await gone.close();
    const response = await chat(url, { stream });
    const body = await response.text();
    expect([response.status, errorIn(body)]).toMatchObject([502, { code: 'upstream_unreachable' }]);
    expect(body).not.toContain('127.0.0.1');
  });

  it('refuses an upstream address that holds a password, without repeating it', () => {
    expect(() => new Upstream('http://me:hunter2@127.0.0.1:1/v1')).toThrow(/^(?!.*hunter2).*password/);
  });
});

describe('headers', () => {
  it("forwards the caller's own, and drops those of one hop", async () => {
    const { url, upstream } = await proxied([RIGHT]);
    const own = { authorization: 'Bearer a', 'api-key': 'b', 'openai-project': 'c' };
    const hop = { 'x-hop': '1', te: 'trailers', 'proxy-authorization': 'Basic x', expect: '100-continue' };
    const headers = { ...POST.headers, ...own, ...hop, connection: 'keep-alive, X-Hop' };
    expect((await send(url, { ...POST, headers }, JSON.stringify(CHAT))).status).toBe(200);
    const received = upstream.requests[0]?.headers ?? {};
    expect(received).toMatchObject({ ...own, host: new URL(upstream.url).host });
    expect(Object.keys(hop).filter((name) => name in received)).toEqual([]);
  });

  it("returns the upstream's own, and a compressed body decoded", async () => {
    const { url } = await proxied([
      {
        status: 429,
        headers: { 'content-encoding': 'gzip', 'retry-after': '7', connection: 'x-hop', 'x-hop': '1' },
        body: gzipSync('{"error":{"message":"Slow down."}}'),
      },
    ]);
    const { status, headers, body } = await send(url, POST, JSON.stringify(CHAT));
    expect([status, errorIn(body)]).toEqual([429, { message: 'Slow down.' }]);
    expect(headers).toMatchObject({ 'retry-after': '7', 'x-request-id': 'req_0' });
    expect([headers['x-hop'], headers['content-encoding']]).toEqual([undefined, undefined]);
  });
});

describe('bad bodies', () => {
  const nested = (depth: number): string =>
    JSON.stringify(CHAT).replace(/}$/, `,"deep":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`);

  it.for([
    ['cut-off JSON', '{"model": "scripted", "mess', 'invalid_json'],
    ['no body', '', 'invalid_json'],
    ['201 levels', nested(201), 'nested_too_deeply'],
    ['a million levels', '['.repeat(1_000_000), 'nested_too_deeply'],
  ] as const)('answers 400 to %s', async ([, body, code]) => {
    const { url, upstream } = await proxied([RIGHT]);
    for (const options of [POST, { method: 'POST', path: '/v1/responses' }]) {
      const answer = await send(url, options, body);
      expect([answer.status, errorIn(answer.body)]).toEqual([
        400,
        { message: expect.any(String), type: 'invalid_request_error', param: null, code },
      ]);
    }
    expect(upstream.requests).toEqual([]);
  });

  it('accepts 200 levels', async () => {
    const { url } = await proxied([RIGHT]);
    expect((await send(url, POST, nested(200))).status).toBe(200);
  });

  it('accepts 32 MB, and answers 413 to more before it has all arrived', async () => {
    const { url, upstream } = await proxied([EMPTY_LIST]);
    const upload = { method: 'POST', path: '/v1/files' };
    const declared = { ...POST, headers: { 'content-length': 32 * MEGABYTE + 1 } };
    const answers = [
      await send(url, upload, 'x'.repeat(32 * MEGABYTE)),
      await send(url, declared, '{', { unfinished: true }),
      await send(url, POST, ' '.repeat(32 * MEGABYTE + 1), { unfinished: true }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 413, 413]);
    expect(errorIn(answers[2]?.body ?? '')).toMatchObject({ code: 'request_too_large' });
    expect(upstream.requests).toHaveLength(1);
  });
});
