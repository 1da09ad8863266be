import { destination, type Logger, pino } from 'pino';

let shared: Logger | undefined;

/** Logs go to standard error, since standard output carries results. They hold no chat text. */
export function log(): Logger {
  shared ??= pino(
    { name: 'phaselock', level: process.env.PHASELOCK_LOG ?? 'warn' },
    destination({ dest: 2, sync: true }),
  );
  return shared;
}
