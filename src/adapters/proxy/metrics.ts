import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Alarm } from '../../guard/alarm/options.ts';
import type { Trace } from '../../guard/trace.ts';
import { once } from '../../once.ts';

const SECONDS = [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 180];

/** Its collectors cannot be stopped, so a process starts them once. */
const processRegistry = once(() => {
  const register = new Registry();
  collectDefaultMetrics({ register });
  return register;
});

/** Every label takes its values from a short fixed list, never from a request. */
export function createMetrics() {
  const registry = Registry.merge([processRegistry()]);
  const registers = [registry];
  const counter = <Label extends string>(name: string, help: string, labelNames: Label[]) =>
    new Counter({ name: `phaselock_${name}_total`, help, labelNames, registers });

  const turns = counter('turns', 'Checked turns, by the verdict of the reply sent.', [
    'mode',
    'verdict',
    'outcome',
    'gap',
  ]);
  const calls = counter('model_calls', 'Model calls of checked turns.', ['purpose', 'result']);
  const tokens = counter('tokens', 'Tokens, as the upstream reported them.', ['purpose', 'direction']);
  const seconds = new Histogram({
    name: 'phaselock_turn_seconds',
    help: 'Time of a turn, with its model calls.',
    labelNames: ['outcome'],
    buckets: SECONDS,
    registers,
  });
  const alarms = counter('alarms', 'Alarms over withheld replies, and reverts.', ['event']);
  const raised = new Gauge({
    name: 'phaselock_alarm',
    help: '1 while too many replies are withheld.',
    registers,
  });

  return {
    registry,
    countAlarm({ event }: Alarm): void {
      alarms.inc({ event });
      raised.set(Number(event !== 'cleared'));
    },
    requests: counter('requests', 'Requests under /v1, by the status sent.', ['route', 'status']),
    open: new Gauge({ name: 'phaselock_open_requests', help: 'Requests under /v1 now open.', registers }),
    countTurn({ mode, verdict, outcome, gap, timeMs, calls: made }: Trace): void {
      turns.inc({ mode, verdict, outcome, gap: gap ?? 'none' });
      seconds.observe({ outcome }, timeMs / 1000);
      for (const { purpose, failed, usage } of made) {
        calls.inc({ purpose, result: failed ? 'failed' : 'answered' });
        // A counter throws on a negative number, and these come from another server.
        tokens.inc({ purpose, direction: 'input' }, Math.max(0, usage?.inputTokens ?? 0));
        tokens.inc({ purpose, direction: 'output' }, Math.max(0, usage?.outputTokens ?? 0));
      }
    },
  };
}

export type Metrics = ReturnType<typeof createMetrics>;
