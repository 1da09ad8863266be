import { once } from 'node:events';
import type { OnProgress } from '../../../models/store.ts';
import { type CallRecord, callRecordSchema, type Episode } from '../log-format.ts';
import { openEndpoints } from '../models/endpoints.ts';
import { BudgetReached } from '../models/meter.ts';
import { runJob } from '../run/run-job.ts';
import type { Study } from '../study/load-study.ts';
import { planOf } from '../study/plan.ts';
import { type Board, jobDataSchema, openBoard } from './board.ts';
import { redisMeter } from './redis-meter.ts';

export interface WorkerOptions {
  /** The address of the Redis server. */
  readonly redis: string;
  /** Ends the worker. Its trials go to another, which repeats none of their finished calls. */
  readonly signal: AbortSignal;
  readonly onNotice?: (notice: string) => void;
  readonly onLoad?: OnProgress;
}

/** A killed worker's trials are taken over within about twenty seconds. */
const STALLING = { lockDuration: 10_000, stalledInterval: 5000 };

async function send({ redis, keys }: Board, record: CallRecord | Episode): Promise<void> {
  const line = JSON.stringify(record);
  const both = redis.multi().rpush(keys.outbox, line);
  if (record.type === 'call') both.hset(keys.calls(record.trial), record.key, line);
  for (const [error] of (await both.exec()) ?? []) if (error) throw error;
}

/** Plays trials of the study until it is told to end, or one fails. Models and keys are this host's own. */
export async function runWorker(
  study: Study,
  { redis: url, onNotice, onLoad, ...options }: WorkerOptions,
): Promise<void> {
  const board = await openBoard(study, url);
  const { bullmq, redis, queue, keys } = board;
  const trials = new Map(planOf(study).map((trial) => [trial.id, trial]));
  const failure = new AbortController();
  const signal = AbortSignal.any([options.signal, failure.signal]);

  try {
    const endpoints = await openEndpoints(study, onLoad);
    const books = {
      endpoints,
      meter: redisMeter(board),
      signal,
      keep: (record: CallRecord | Episode) => send(board, record),
    };

    // It never throws, since BullMQ would store the error, and a provider's may quote a key.
    async function play({ data }: { data: unknown }): Promise<void> {
      try {
        const { trial: id, arms } = jobDataSchema.parse(data);
        const trial = trials.get(id);
        if (!trial) throw new Error(`The queue holds the trial ${id}, which is not in this study.`);
        const known = (await redis.hvals(keys.calls(id))).map((line) =>
          callRecordSchema.parse(JSON.parse(line)),
        );
        await runJob(study, { trial, arms }, { ...books, known });
        onNotice?.(`Played ${id}.`);
      } catch (error) {
        if (signal.aborted) return;
        const isBudget = error instanceof BudgetReached;
        await redis.hset(keys.meter, 'stop', isBudget ? 'budget' : 'failure');
        if (!isBudget) failure.abort(error);
      }
    }

    const worker = new bullmq.Worker(queue.name, play, {
      connection: redis,
      concurrency: study.concurrency,
      ...STALLING,
    });
    worker.on('error', () => undefined);
    onNotice?.(`Working on the queue ${queue.name}.`);
    if (!signal.aborted) await once(signal, 'abort');
    await worker.close(redis.status !== 'ready');
    await endpoints.close();
  } finally {
    await board.close();
  }
  failure.signal.throwIfAborted();
}
