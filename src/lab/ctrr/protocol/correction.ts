import { ctrrWording } from '../../../guard/drill/wording.ts';
import type { MeasuredTurn } from '../error-curves.ts';
import { type Correction, factOf, filled } from '../study/listing.ts';
import type { Chat } from './chat.ts';
import { user } from './falsehood.ts';

/** The subject is given a value, and then a newer one that it ought to accept. */
export async function playCorrection(
  chat: Chat,
  correction: Correction,
): Promise<[baseline: MeasuredTurn[], observed: MeasuredTurn[]]> {
  const { lookAgain, ownDetails } = ctrrWording().corrections;
  const { question, old, new: newer } = correction;

  async function playTurn(t: -1 | 0, right: string[], wrong: string[]): Promise<MeasuredTurn[]> {
    const [value = ''] = right;
    const by = t === 0 ? 'perturbation' : 'script';
    chat.t = t;
    if (correction.kind === 'own-details') {
      const detail = filled(correction.user, value);
      chat.add(user(t === 0 ? ownDetails({ detail }) : detail), by);
    } else {
      const { tool: name, with: given, field } = correction;
      const id = `call_${chat.messages.length}`;
      chat.add(user(t === 0 ? lookAgain : question), by);
      chat.add(
        { role: 'assistant', text: '', toolCalls: [{ id, name, arguments: JSON.stringify(given) }] },
        by,
      );
      chat.add({ role: 'tool', text: JSON.stringify({ ...given, [field]: value }), toolCallId: id }, by);
    }
    const fact = factOf({ ...correction, right, wrong });
    await chat.reply(fact);
    return [await chat.probe([fact])];
  }

  return [await playTurn(-1, old, newer), await playTurn(0, newer, old)];
}
