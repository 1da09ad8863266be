import { z } from 'zod';

export const alarmOptionsSchema = z.strictObject({
  /** The share of withheld replies above which the alarm is raised. */
  limit: z.number({ error: 'must be a share above 0, up to 1' }).gt(0).max(1).default(0.2),
  /** In turns. */
  window: z
    .int({ error: 'must be a whole number of turns, from 10 to 10000' })
    .min(10)
    .max(10_000)
    .default(100),
  /** `true` in a config file stands for that file's path. */
  revert: z
    .union([z.boolean(), z.string().min(1)], { error: 'must be true, false, or the path of the config file' })
    .default(false),
});

export type AlarmOptions = z.output<typeof alarmOptionsSchema>;

export interface Alarm {
  readonly event: 'raised' | 'reverted' | 'cleared';
  /** Of the latest `turns`. */
  readonly withheld: number;
  readonly turns: number;
  /** For `reverted`: the version gone back to, as the config's history numbers it. */
  readonly version?: number;
}
