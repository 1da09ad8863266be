import type { CallRecord, Episode } from '../log-format.ts';
import type { Endpoints } from '../models/endpoints.ts';
import { type Bookkeeping, openJournal } from '../models/journal.ts';
import { playTrial } from '../protocol/trial.ts';
import type { Study } from '../study/load-study.ts';
import type { Job } from '../study/plan.ts';

interface Workplace extends Omit<Bookkeeping, 'keep'> {
  readonly endpoints: Endpoints;
  keep(record: CallRecord | Episode): Promise<void>;
}

/** Plays a trial's missing arms, and hands over each call and episode as soon as it is made. */
export async function runJob(
  study: Study,
  { trial, arms }: Job,
  { endpoints, ...books }: Workplace,
): Promise<void> {
  const journal = openJournal(trial.id, books);
  try {
    for await (const episode of playTrial(study, trial, arms, { endpoints, journal }))
      await books.keep(episode);
  } finally {
    await journal.settled();
  }
}
