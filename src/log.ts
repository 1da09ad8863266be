import { type DestinationStream, destination, type Logger, pino } from 'pino';

let shared: Logger | undefined;

/** A line that cannot be written, as on a full disk, is dropped. It must not cost a reply, nor pile up in memory. */
function standardError(): DestinationStream {
  let stream: DestinationStream | undefined;
  return {
    write(line) {
      stream ??= destination({ dest: 2, sync: true }).on('error', () => {
        stream = undefined;
      });
      stream.write(line);
    },
  };
}

/** Logs go to standard error, since standard output carries results. They hold no chat text. */
export function log(): Logger {
  shared ??= pino({ name: 'phaselock', level: process.env.PHASELOCK_LOG ?? 'warn' }, standardError());
  return shared;
}
