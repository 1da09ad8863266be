import type { Model } from '../../chat/model.ts';
import type { CheckResult } from '../../checks/result.ts';
import { type AuditedTurn, type Auditor, auditInSteps } from '../../guard/audit.ts';
import type { Settings } from '../../guard/options.ts';
import { scorerFor } from '../../guard/scoring.ts';
import { tagsFor } from '../../guard/tags.ts';
import type { CallTrace } from '../../guard/trace.ts';
import type { LogOptions } from '../../guard/trace-log/options.ts';
import { recorderFor } from '../../guard/trace-log/record.ts';
import { RotatingLog } from '../../guard/trace-log/rotating-log.ts';
import { traceOf } from '../../guard/traced.ts';
import type { Candidate } from '../../guard/turn.ts';
import { requireVoiceEncoder } from '../../guard/voicing.ts';
import { localInference } from '../../models/local-inference.ts';
import { potential } from '../../rgaa/potential.ts';
import type { Row } from './rows.ts';

function counted(judge: Model, calls: CallTrace[]): Model {
  return async (request) => {
    const began = performance.now();
    const note = (end: Partial<CallTrace>) =>
      calls.push({ purpose: 'judge', timeMs: performance.now() - began, ...end });
    try {
      const reply = await judge(request);
      note({ usage: reply.usage });
      return reply;
    } catch (error) {
      note({ failed: true });
      throw error;
    }
  };
}

/** Audits replies, and logs each as observe mode would. No user waits here, so a log that fails ends the command. */
export async function loggedAudit(
  settings: Settings,
  options: LogOptions,
  { local, judge }: Auditor,
): Promise<(turn: AuditedTurn, row: Row) => Promise<CheckResult>> {
  const files = new RotatingLog(options);
  await files.open();
  await requireVoiceEncoder(settings);
  // Loading is no part of the first reply's time. The check reports a failure, if a reply needs the models.
  await localInference(settings.models)
    .ready()
    .catch(() => undefined);
  const record = recorderFor(settings);

  return async (turn, { id, group, time }) => {
    const began = performance.now();
    const calls: CallTrace[] = [{ purpose: 'draft', timeMs: 0 }];
    const { chat, found, result } = await auditInSteps(turn, {
      local,
      judge: judge && counted(judge, calls),
    });
    const candidate: Candidate = { purpose: 'draft', reply: turn.reply, result };
    if (turn.reply.text && found.gap !== 'outage' && found.gap !== 'limit') {
      // The auditor has said why, if the models fail.
      candidate.scores = await scorerFor(chat, settings.voice, undefined, settings.phaseBlocks)
        .then((score) => score(candidate))
        .catch(() => undefined);
      candidate.potential = candidate.scores && potential(candidate.scores, settings.rerank.weights);
    }
    const trace = traceOf(
      { candidate },
      { calls, candidates: [candidate], local: found },
      'observe',
      performance.now() - began,
    );
    const tags = tagsFor({ group, chat: String(id) });
    const [written] = await files.append([
      record({ ...turn, trace, tags, time: time ? new Date(time) : new Date() }),
    ]);
    if (written?.status === 'rejected') throw written.reason;
    return result;
  };
}
