import type { ModelRequest } from '../chat/model.ts';
import { messageOf } from '../errors.ts';
import { log } from '../log.ts';
import type { DrilledReply } from './drill/drilling.ts';
import type { Settings } from './options.ts';
import { inTurnSpan } from './telemetry.ts';
import { type CandidateTrace, type Trace, usageOf } from './trace.ts';
import { type Candidate, type GuardReply, inTurn, type Middleware, type Turn } from './turn.ts';

function candidateTrace({ reply, result, ...found }: Candidate): CandidateTrace {
  const { verdict, risk, findings, gap, judged } = result;
  return {
    ...found,
    text: reply.text,
    toolCalls: reply.toolCalls ?? [],
    verdict,
    risk,
    findings,
    ...(gap && { gap }),
    ...(judged && { judged }),
  };
}

export function traceOf(
  { candidate, fallback }: Pick<GuardReply, 'candidate' | 'fallback'>,
  { calls, candidates, local }: Pick<Turn, 'calls' | 'candidates' | 'local'>,
  mode: Trace['mode'],
  timeMs: number,
): Trace {
  const purpose = candidate?.purpose;
  return {
    version: 1,
    mode,
    outcome: fallback ? 'fallback' : purpose === 'repair' || purpose === 'resample' ? purpose : 'draft',
    verdict: candidate?.result.verdict ?? 'unchecked',
    ...(candidate?.result.gap && { gap: candidate.result.gap }),
    findings: candidates[0]?.result.findings ?? [],
    local: {
      verdict: local?.verdict ?? 'unchecked',
      risk: local?.risk ?? null,
      findings: local?.findings ?? [],
    },
    candidates: candidates.map(candidateTrace),
    winner: candidate && !fallback ? candidates.indexOf(candidate) : null,
    calls: [...calls],
    usage: usageOf(calls),
    timeMs,
  };
}

/** Adds the turn's trace to the reply, hands it to `onTrace`, and wraps the turn in a span. List it first. */
export function traced(
  { mode, onTrace }: Pick<Settings, 'mode' | 'onTrace'>,
  onTurn?: (trace: Trace, request: ModelRequest) => void,
): Middleware {
  async function report(own: Trace, drill: DrilledReply['drill'], request: ModelRequest): Promise<unknown> {
    const trace = drill ? { ...own, drill: await drill } : own;
    onTurn?.(trace, request);
    return onTrace?.(trace);
  }
  return (next) =>
    inTurn((request) =>
      inTurnSpan(async () => {
        const began = performance.now();
        const { drill, ...reply }: DrilledReply = await next(request);
        const trace = traceOf(reply, request.turn, mode, performance.now() - began);
        const { verdict, outcome, gap, calls, findings } = trace;
        const summary = { mode, verdict, outcome, gap, calls: calls.length, findings: findings.length };
        if (verdict === 'unchecked' || verdict === 'flag')
          log().warn(summary, `A reply was ${verdict === 'flag' ? 'flagged' : verdict}.`);
        else log().info(summary, 'A reply was checked.');
        // A fault in the operator's callback must not cost the user their reply.
        report(trace, drill, request).catch((error) =>
          log().error({ cause: messageOf(error) }, 'onTrace failed.'),
        );
        return { ...reply, trace };
      }),
    );
}
