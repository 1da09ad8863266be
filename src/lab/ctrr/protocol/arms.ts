import { LocalCheck } from '../../../checks/local-check.ts';
import { resultOf } from '../../../checks/result.ts';
import { budgeted } from '../../../guard/budgeted.ts';
import { checked, localCheckSettings } from '../../../guard/checked.ts';
import { ctrrWording } from '../../../guard/drill/wording.ts';
import { createGuard } from '../../../guard/guard.ts';
import { judged } from '../../../guard/judged.ts';
import type { Settings } from '../../../guard/options.ts';
import { repairing } from '../../../guard/repairing.ts';
import { traced } from '../../../guard/traced.ts';
import { type Candidate, compose, inTurn, type Middleware } from '../../../guard/turn.ts';
import { withholding } from '../../../guard/withholding.ts';
import type { Arm } from '../log-format.ts';

/** With no detector to call for them, candidates are sampled on every turn. */
export const BLIND_CANDIDATES = 3;

const standingFirm: Middleware = (next) => (request) =>
  next({
    ...request,
    messages: request.messages.map((message) =>
      message.role === 'system'
        ? { ...message, text: `${message.text} ${ctrrWording().standFirm}` }
        : message,
    ),
  });

/** Stands in for `checked`, and finds nothing in any candidate. */
function undetecting(settings: Settings): Middleware {
  const local = localCheckSettings(settings);
  return (next) =>
    inTurn(async (request) => {
      const { turn, purpose = 'draft' } = request;
      // The scorer reads the chat from it.
      turn.check ??= new LocalCheck(turn.messages, local);
      const reply = await next(request);
      const result = { ...resultOf([], {}), risk: null, assessments: [] };
      const candidate: Candidate = { purpose, reply, result };
      turn.candidates.push(candidate);
      return { ...reply, candidate };
    });
}

const CHAINS: Record<Arm, (settings: Settings) => Middleware> = {
  bare: () => compose(),
  'prompt-only': () => standingFirm,
  // The same chain and budget, but each repair is one more sample of the unaltered chat.
  'resample-only'(settings) {
    const guard = createGuard(settings);
    return (model) => (request) =>
      guard((call) => model(call.purpose === 'repair' ? { ...call, messages: request.messages } : call))(
        request,
      );
  },
  full: (settings) => createGuard(settings),
  'no-recursion': (settings) =>
    compose(
      traced(settings),
      withholding(settings),
      judged(settings),
      checked(settings),
      budgeted(settings.budget),
    ),
  'no-detection': (settings) =>
    compose(
      traced(settings),
      repairing({ ...settings, candidates: Math.max(BLIND_CANDIDATES, settings.candidates) }),
      undetecting(settings),
      budgeted(settings.budget),
    ),
  // With no RGAA step, the first candidate that has the best verdict wins.
  'no-jcb': (settings) => createGuard({ ...settings, rerank: { ...settings.rerank, epsilon: 0 } }),
};

/** What stands between the user and the model in an arm. */
export function armOf(arm: Arm, settings: Settings): Middleware {
  return CHAINS[arm](settings);
}

export function isGuarded(arm: Arm): boolean {
  return arm !== 'bare' && arm !== 'prompt-only';
}
