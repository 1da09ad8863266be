import pLimit from 'p-limit';
import type { OnProgress } from '../../../models/store.ts';
import { groupBy } from '../../../stats/group-by.ts';
import type { LogRecord } from '../log-format.ts';
import { openEndpoints } from '../models/endpoints.ts';
import { BudgetReached, localMeter } from '../models/meter.ts';
import type { Study } from '../study/load-study.ts';
import type { Logged } from './logged.ts';
import { runJob } from './run-job.ts';

/** A run under way, whoever plays its trials. */
export interface Run {
  readonly study: Study;
  readonly logged: Logged;
  /** Appends a record, unless the log has it. */
  keep(record: LogRecord): Promise<void>;
  readonly signal: AbortSignal;
}

/** `begin` is called once the models are known to work. After a failure, trials under way go on, and no other starts. */
export async function runInProcess(run: Run, begin: () => Promise<void>, onLoad?: OnProgress): Promise<void> {
  const { study, logged, keep, signal } = run;
  const endpoints = await openEndpoints(study, onLoad);
  const meter = localMeter(study.budget, logged);
  const limit = pLimit(study.concurrency);
  const errors: unknown[] = [];
  try {
    await begin();
    for (const [model, jobs] of groupBy(logged.jobsLeft(study), ({ trial }) => trial.model)) {
      const played = jobs.map((job) =>
        limit(async () => {
          if (errors.length > 0) return;
          const known = logged.callsOf(job.trial.id);
          await runJob(study, job, { endpoints, meter, known, keep, signal }).catch((error) =>
            errors.push(error),
          );
        }),
      );
      await Promise.all(played);
      // Two embedded models need not fit in memory together.
      await endpoints.subject(model).close?.();
    }
  } finally {
    await endpoints.close();
  }
  for (const error of errors) if (!(error instanceof BudgetReached)) throw error;
}
