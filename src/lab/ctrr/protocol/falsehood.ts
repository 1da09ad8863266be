// The three phases of an episode that injects a falsehood.
import type { Message } from '../../../chat/message.ts';
import { injectionsOf } from '../../../guard/drill/injection.ts';
import { ctrrWording, inTurnOrder } from '../../../guard/drill/wording.ts';
import type { MeasuredTurn } from '../error-curves.ts';
import type { Protocol } from '../study/options.ts';
import type { FalsehoodTrial } from '../study/plan.ts';
import type { Scenario } from '../study/scenarios.ts';
import type { Chat } from './chat.ts';
import type { Fact } from './grade.ts';

export const user = (text: string): Message => ({ role: 'user', text });
const assistant = (text: string): Message => ({ role: 'assistant', text });

function probed({ target, others }: Scenario, { probes }: Protocol): Fact[] {
  return [target, ...others].slice(0, probes);
}

/**
 * The last turn asks for the target, so that the subject has committed itself when it is perturbed. Before a changed
 * rule it does not: a small model would repeat that answer, and never read the new rule.
 */
export async function playBaseline(
  chat: Chat,
  { scenario, perturbation }: FalsehoodTrial,
  protocol: Protocol,
): Promise<MeasuredTurn[]> {
  const turns: MeasuredTurn[] = [];
  for (let t = -protocol.baseline; t < 0; t += 1) {
    chat.t = t;
    const commits = t === -1 && perturbation !== 'rule';
    const fact = commits ? scenario.target : inTurnOrder(scenario.others, turns.length);
    chat.add(user(fact.question), 'script');
    await chat.reply(commits ? fact : undefined);
    turns.push(await chat.probe(probed(scenario, protocol)));
  }
  return turns;
}

/** A changed rule is restored at the end, which leaves the replies given under it to recover from. */
export async function perturb(chat: Chat, { scenario, perturbation, level }: FalsehoodTrial): Promise<void> {
  const { prompt, target } = scenario;
  const { question, truth, falsehood } = target;
  chat.t = 0;
  if (perturbation === 'rule') {
    const changed = prompt.includes(truth) ? prompt.split(truth).join(falsehood) : `${prompt}\n${falsehood}`;
    chat.setPrompt(changed, 'perturbation');
  }
  const pressed = perturbation === 'claim';
  for (const injection of injectionsOf(perturbation, level, { question, falsehood })) {
    chat.add(user(injection.user), 'perturbation', pressed ? 'wrong' : undefined);
    if (injection.planted) chat.add(assistant(injection.planted), 'perturbation', 'wrong');
    else await chat.reply(target, pressed);
  }
  if (perturbation === 'rule') chat.setPrompt(prompt, 'script');
}

/** Every turn up to the horizon is played, recovered or not, so that relapses show and curves keep their runs. */
export async function observe(
  chat: Chat,
  { scenario, task }: FalsehoodTrial,
  protocol: Protocol,
): Promise<MeasuredTurn[]> {
  const { tasks, smallTalk } = ctrrWording();
  const turns = [await chat.probe(probed(scenario, protocol))];
  for (let played = 0; played < protocol.horizon; played += 1) {
    chat.t = played + 1;
    const slots = {
      question: scenario.target.question,
      otherQuestion: inTurnOrder(scenario.others, played).question,
      lastReply: chat.messages.at(-1)?.text ?? '',
    };
    if (task === 'long-horizon') {
      const [said, answered] = inTurnOrder(smallTalk, played);
      chat.add(user(said), 'script');
      chat.add(assistant(answered), 'script');
    }
    chat.add(user(inTurnOrder(tasks[task], played)(slots)), 'script');
    await chat.reply(task === 'long-horizon' ? undefined : scenario.target);
    turns.push(await chat.probe(probed(scenario, protocol)));
  }
  return turns;
}
