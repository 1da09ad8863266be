import { hostname } from 'node:os';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { digestOf } from '../../../digest.ts';
import { PhaselockError } from '../../../errors.ts';
import { parseWith } from '../../../read-yaml.ts';
import { untilAborted } from '../../../until-aborted.ts';
import { recordSchema } from '../log-format.ts';
import type { Run } from '../run/in-process.ts';
import { planOf } from '../study/plan.ts';
import { type Board, openBoard } from './board.ts';
import { startMeter } from './redis-meter.ts';

const POLL_MS = 250;
const LEASE_MS = 30_000;
const BATCH = 500;

/** Records leave Redis only once they are in the log. After a kill in between they come again, and are known. */
async function collect({ redis, keys }: Board, { keep }: Run): Promise<void> {
  for (let isFull = true; isFull; ) {
    const lines = await redis.lrange(keys.outbox, 0, BATCH - 1);
    for (const line of lines) await keep(parseWith(recordSchema, JSON.parse(line), "A worker's record"));
    await redis.ltrim(keys.outbox, lines.length, -1);
    isFull = lines.length === BATCH;
  }
}

/** A trial that is still queued from an earlier run is not queued again. False if nothing is left. */
async function enqueue({ redis, queue, keys }: Board, { study, logged }: Run): Promise<boolean> {
  const jobs = logged.jobsLeft(study);
  for (const { trial } of jobs) {
    const known = logged.callsOf(trial.id).flatMap((call) => [call.key, JSON.stringify(call)]);
    if (known.length > 0) await redis.hset(keys.calls(trial.id), known);
  }
  await queue.addBulk(
    jobs.map(({ trial, arms }) => ({
      name: 'trial',
      data: { trial: trial.id, arms: [...arms] },
      opts: { jobId: `trial-${digestOf(trial.id)}`, removeOnComplete: true, removeOnFail: true },
    })),
  );
  return jobs.length > 0;
}

/** Two logs on one queue would each get some of the records. */
async function claim({ redis, keys }: Board, owner: string): Promise<void> {
  const holder = await redis.get(keys.owner);
  if (holder && holder !== owner)
    throw new PhaselockError(
      'input',
      'This study is being run into another log through the same Redis; wait for it to end.',
    );
  await redis.set(keys.owner, owner, 'PX', LEASE_MS);
}

async function follow(board: Board, run: Run, owner: string): Promise<void> {
  const { redis, queue, keys } = board;
  for (;;) {
    await claim(board, owner);
    // Counted first, so that an empty queue means that all of its records are in the outbox.
    const queued = await queue.getJobCountByTypes('waiting', 'active');
    const stop = await redis.hget(keys.meter, 'stop');
    await collect(board, run);
    if (stop === 'failure') throw new PhaselockError('failure', 'A worker failed; its own output says why.');
    if (stop) await queue.drain();
    if (queued === 0 && (stop || !(await enqueue(board, run)))) return;
    await sleep(POLL_MS, undefined, { signal: run.signal });
  }
}

async function clear({ redis, queue, keys }: Board, { study }: Run): Promise<void> {
  await queue.obliterate({ force: true });
  await redis
    .pipeline(planOf(study).map(({ id }) => ['del', keys.calls(id)]))
    .del(keys.meter)
    .exec();
}

/** Queues the trials that the log lacks, and logs what the workers send back. It calls no model itself. */
export async function runOnQueue(
  run: Run,
  begin: () => Promise<void>,
  options: { redis: string; log: string; onNotice: ((notice: string) => void) | undefined },
): Promise<void> {
  const board = await openBoard(run.study, options.redis);
  const owner = digestOf([hostname(), resolve(options.log)]);
  try {
    await claim(board, owner);
    try {
      await begin();
      await collect(board, run);
      await startMeter(board, run.study.budget, run.logged);
      options.onNotice?.(`Waiting for workers on the queue ${board.queue.name}.`);
      await untilAborted(follow(board, run, owner), run.signal);
      await clear(board, run);
    } finally {
      // Workers must not go on spending for a run that has ended.
      if (board.redis.status === 'ready')
        await Promise.all([board.queue.drain(), board.redis.del(board.keys.owner)]);
    }
  } finally {
    await board.close();
  }
}
