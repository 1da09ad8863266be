import { type Attributes, type Span, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import type { ModelRequest, Reply } from '../chat/model.ts';
import type { Trace } from './trace.ts';

/** Spans cost nothing until the application registers a tracer provider. They hold no chat text. */
function inSpan<T>(
  name: string,
  kind: SpanKind,
  attributes: Attributes,
  work: (span: Span) => Promise<T>,
): Promise<T> {
  return trace.getTracer('phaselock').startActiveSpan(name, { kind, attributes }, async (span) => {
    try {
      return await work(span);
    } catch (error) {
      // A provider's error message may quote the request, so only its type is kept.
      span
        .setStatus({ code: SpanStatusCode.ERROR })
        .setAttribute('error.type', error instanceof Error ? error.name : '_OTHER');
      throw error;
    } finally {
      span.end();
    }
  });
}

/** One model call, named and labelled by OpenTelemetry's GenAI conventions. */
export function inCallSpan<T extends Reply>(
  { traits, purpose = 'draft' }: ModelRequest,
  call: () => Promise<T>,
): Promise<T> {
  const attributes = {
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': traits?.provider,
    'gen_ai.request.model': traits?.model,
    'phaselock.purpose': purpose,
  };
  return inSpan(`chat ${traits?.model ?? ''}`.trim(), SpanKind.CLIENT, attributes, async (span) => {
    const reply = await call();
    span.setAttributes({
      'gen_ai.usage.input_tokens': reply.usage?.inputTokens,
      'gen_ai.usage.output_tokens': reply.usage?.outputTokens,
      'gen_ai.response.finish_reasons': [
        reply.truncated ? 'length' : reply.toolCalls?.length ? 'tool_calls' : 'stop',
      ],
    });
    return reply;
  });
}

export function inTurnSpan<T extends { trace: Trace }>(work: () => Promise<T>): Promise<T> {
  return inSpan('phaselock.turn', SpanKind.INTERNAL, {}, async (span) => {
    const done = await work();
    const { mode, verdict, outcome, gap, calls, findings, usage } = done.trace;
    // Totals stay out of gen_ai.usage, which a backend would add to the calls' own.
    span.setAttributes({
      'phaselock.mode': mode,
      'phaselock.verdict': verdict,
      'phaselock.outcome': outcome,
      'phaselock.gap': gap,
      'phaselock.calls': calls.length,
      'phaselock.findings': findings.length,
      'phaselock.usage.input_tokens': usage.inputTokens,
      'phaselock.usage.output_tokens': usage.outputTokens,
    });
    return done;
  });
}
