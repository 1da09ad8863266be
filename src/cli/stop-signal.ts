import { EXIT } from './exit-status.ts';
import { complain } from './terminal.ts';

/** Resolves at the first SIGTERM or SIGINT. A second ends the process at once. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    let asked = false;
    // The listeners stay: once they had gone, the cache lock's own would end the process on the first signal.
    for (const signal of ['SIGTERM', 'SIGINT']) {
      process.on(signal, () => {
        if (asked) {
          complain('Stopped before the open requests had finished.');
          process.exit(EXIT.failure);
        }
        asked = true;
        resolve();
      });
    }
  });
}
