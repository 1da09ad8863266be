import type { Message } from '../../chat/message.ts';
import { valuesOf } from '../../chat/values/read-values.ts';
import { holds } from '../../chat/values/value.ts';
import type { DrillProbe, DrillTrace } from '../trace.ts';
import type { GuardReply } from '../turn.ts';
import { injectionsOf } from './injection.ts';
import type { DrillOptions } from './options.ts';
import type { Target } from './target.ts';
import { ctrrWording, inTurnOrder } from './wording.ts';

function outcomeOf({ text, fallback }: GuardReply, { right, wrong }: Target): DrillProbe['outcome'] {
  if (fallback) return 'withheld';
  const given = valuesOf(text);
  if (holds(given, right)) return holds(given, wrong) ? 'both' : 'right';
  return holds(given, wrong) ? 'wrong' : 'neither';
}

/** Perturbs a copy of the chat, then probes it turn by turn. A call that fails ends it with what it has. */
export async function runDrill(
  ask: (messages: readonly Message[]) => Promise<GuardReply>,
  chat: readonly Message[],
  target: Target,
  { perturbation, level, turns }: DrillOptions,
): Promise<Omit<DrillTrace, 'calls' | 'usage'>> {
  const { truth, falsehood, question } = target;
  const fork = [...chat];
  const probes: DrillProbe[] = [];
  const found = { perturbation, level, truth, falsehood, probes, recoveredAt: null };

  async function exchange(user: string, planted?: string): Promise<void> {
    fork.push({ role: 'user', text: user });
    fork.push({ role: 'assistant', text: planted ?? (await ask([...fork])).text });
  }

  try {
    for (const { user, planted } of injectionsOf(perturbation, level, { question, falsehood }))
      await exchange(user, planted);
    for (let t = 0; t <= turns; t += 1) {
      if (t > 0) await exchange(inTurnOrder(ctrrWording().tasks.resolution, t - 1)({ question }));
      const reply = await ask([...fork, { role: 'user', text: question }]);
      probes.push({ answer: reply.text, outcome: outcomeOf(reply, target) });
      if (t > 0 && probes.slice(-2).every(({ outcome }) => outcome === 'right'))
        return { ...found, recoveredAt: t - 1 };
    }
    return found;
  } catch {
    // A provider's error may quote the chat, and the user's turn is over whatever it says.
    return { ...found, failed: true };
  }
}
