import type { Model } from '../chat/model.ts';
import { consultJudge, judgeCanHelp } from '../checks/judge.ts';
import { resultOf } from '../checks/result.ts';
import { judgeModel } from './judge-model.ts';
import type { Settings } from './options.ts';
import {
  type Candidate,
  followUp,
  type GuardModel,
  inTurn,
  type Middleware,
  type TurnRequest,
} from './turn.ts';

const asked = new WeakSet<Candidate>();

/** Has the judge rule on a candidate, once at most. The call goes down the chain, so the budget counts it. */
export async function askJudge(
  candidate: Candidate,
  request: TurnRequest,
  next: GuardModel,
  { judge }: Settings,
): Promise<void> {
  const { turn, signal, traits } = request;
  if (!judge || !turn.check || asked.has(candidate) || !judgeCanHelp(candidate.result)) return;
  asked.add(candidate);
  const other = judge === true ? undefined : { model: judgeModel(judge, traits?.model), traits: {} };
  const model: Model = (call) => next(followUp(request, { ...call, ...other, seedOffset: 0 }));
  const result = await consultJudge(model, turn.check, candidate.reply.text, candidate.result, signal);
  const unseen = traits?.hiddenHistory && result.verdict === 'pass';
  candidate.result = unseen ? { ...result, ...resultOf([], { gap: 'hidden-history' }) } : result;
}

/** Puts candidates that are in doubt or unchecked to the judge. List it before `checked`. */
export function judged(settings: Settings): Middleware {
  return (next) =>
    inTurn(async (request) => {
      const reply = await next(request);
      // A flagged reply is replaced first: the judge is asked only before one is withheld.
      if (reply.candidate && reply.candidate.result.verdict !== 'flag')
        await askJudge(reply.candidate, request, next, settings);
      return reply;
    });
}
