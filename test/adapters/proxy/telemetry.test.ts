import { SpanKind, SpanStatusCode } from '@opentelemetry/api';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { beforeEach, expect, it } from 'vitest';
import { KEY, MODEL } from '../../conformance/driver.ts';
import { BY_RULE, CAVES, WRONG } from '../../conformance/fixtures.ts';
import { chat, proxied } from './requests.ts';

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
beforeEach(() => exporter.reset());

const [TRACE_ID, PARENT_ID] = ['4bf92f3577b34da6a3ce929d0e0e4736', '00f067aa0ba902b7'];

it.for([false, true])(
  "nests a span for each call in the turn's, in the caller's trace (stream: %s)",
  async (stream) => {
    const { url } = await proxied(CAVES, BY_RULE);
    const fields = stream ? { stream, stream_options: { include_usage: true } } : {};
    await (await chat(url, fields, { traceparent: `00-${TRACE_ID}-${PARENT_ID}-01` })).text();

    const spans = exporter.getFinishedSpans();
    const [turn, ...calls] = spans.toReversed();
    expect(turn).toMatchObject({
      name: 'phaselock.turn',
      parentSpanContext: { traceId: TRACE_ID, spanId: PARENT_ID },
      attributes: {
        'phaselock.verdict': 'pass',
        'phaselock.outcome': 'repair',
        'phaselock.calls': 3,
        'phaselock.usage.input_tokens': 300,
      },
    });
    expect(calls.map(({ attributes }) => attributes['phaselock.purpose']).sort()).toEqual([
      'draft',
      'repair',
      'resample',
    ]);
    for (const call of calls) {
      expect(call).toMatchObject({
        name: `chat ${MODEL}`,
        kind: SpanKind.CLIENT,
        parentSpanContext: { spanId: turn?.spanContext().spanId },
        attributes: {
          'gen_ai.operation.name': 'chat',
          'gen_ai.provider.name': 'openai',
          'gen_ai.request.model': MODEL,
          'gen_ai.usage.input_tokens': 100,
          'gen_ai.usage.output_tokens': 10,
          'gen_ai.response.finish_reasons': ['stop'],
        },
      });
    }
  },
);

it('marks a failed call, and keeps keys and chat text out of every span', async () => {
  const echo = { status: 401, body: JSON.stringify({ error: { message: `${KEY} may not say: ${WRONG}` } }) };
  const { url } = await proxied([WRONG, echo], BY_RULE);
  await (await chat(url)).text();
  await (await chat(url)).text();

  const spans = exporter.getFinishedSpans();
  expect(spans.at(-1)).toMatchObject({
    name: 'phaselock.turn',
    status: { code: SpanStatusCode.ERROR },
    attributes: { 'error.type': expect.any(String) },
  });
  const exported = spans.map(({ name, attributes, events, status }) => [name, attributes, events, status]);
  expect(JSON.stringify(exported)).not.toMatch(new RegExp(`${KEY}|days|return|shop`, 'i'));
});
