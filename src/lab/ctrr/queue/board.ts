// What a run and its workers share in Redis. It holds names of trials, replies and counts: no address, key or code.
import type { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { z } from 'zod';
import { digestOf } from '../../../digest.ts';
import { messageOf, PhaselockError } from '../../../errors.ts';
import { ARMS } from '../log-format.ts';
import { identityOf } from '../study/identity.ts';
import type { Study } from '../study/load-study.ts';
import { planOf } from '../study/plan.ts';

export const jobDataSchema = z.object({ trial: z.string(), arms: z.array(z.enum(ARMS)) });

export interface Board {
  readonly bullmq: typeof import('bullmq');
  readonly redis: Redis;
  readonly queue: Queue<z.infer<typeof jobDataSchema>>;
  readonly keys: {
    /** A list of records on their way to the log. */
    readonly outbox: string;
    /** A hash of the budget, the spending, the rate limits' clocks, and `stop` with its reason. */
    readonly meter: string;
    /** Which log the queue is being run for. */
    readonly owner: string;
    /** A hash of a trial's calls, for whoever takes it over. */
    calls(trial: string): string;
  };
  close(): Promise<void>;
}

/** Hosts meet on one queue only if they agree on all that decides an episode, and on the trials. */
function queueNameOf(study: Study): string {
  return `phaselock-ctrr-${digestOf([identityOf(study), planOf(study).map(({ id }) => id)]).slice(0, 12)}`;
}

export async function openBoard(study: Study, url: string): Promise<Board> {
  const [bullmq, ioredis] = await Promise.all([import('bullmq'), import('ioredis')]).catch((error) => {
    throw new PhaselockError(
      'input',
      `A queue needs two more packages (${messageOf(error)}). Run: npm install bullmq ioredis`,
    );
  });
  // BullMQ needs commands to wait out a lost connection.
  const redis = new ioredis.Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    password: process.env.REDISCLI_AUTH,
  });
  try {
    await new Promise((resolve, reject) => redis.on('error', reject).connect().then(resolve, reject));
  } catch (error) {
    redis.disconnect();
    const cause = (error as NodeJS.ErrnoException).code ?? messageOf(error);
    throw new PhaselockError(
      'failure',
      `Cannot use Redis at ${new URL(url).host} (${cause}); check the address and the password.`,
    );
  }

  const name = queueNameOf(study);
  const queue: Board['queue'] = new bullmq.Queue(name, { connection: redis });
  // The connection mends itself.
  queue.on('error', () => undefined);
  return {
    bullmq,
    redis,
    queue,
    keys: {
      outbox: `${name}:outbox`,
      meter: `${name}:meter`,
      owner: `${name}:owner`,
      calls: (trial) => `${name}:calls:${trial}`,
    },
    async close() {
      await queue.close();
      redis.disconnect();
    },
  };
}
