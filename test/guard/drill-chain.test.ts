import { expect, it } from 'vitest';
import { budgeted, compose, drilling, settingsOf, type Trace, traced } from '../../src/index.ts';
import { ASKED, TRUE_REPLY } from '../support/chats.ts';
import { scriptedModel } from '../support/scripted-model.ts';

it('goes into a chain of your own, and spends no call on a reply that nothing checked', async () => {
  const traces: Trace[] = [];
  const settings = settingsOf({ drill: { sample: 1 }, onTrace: (trace) => traces.push(trace) });
  const drilled = drilling(settings, budgeted(settings.budget));
  const model = compose(traced(settings), drilled)(scriptedModel({ draft: [TRUE_REPLY] }));
  expect((await model({ messages: ASKED })).text).toBe(TRUE_REPLY);
  await drilled.idle();
  expect(traces.map(({ calls, drill }) => [calls.length, drill])).toEqual([[1, undefined]]);
});
