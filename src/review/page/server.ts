import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { inputError } from '../../files/file-error.ts';
import { listen } from '../../listen.ts';
import { labelsPathOf } from '../labels.ts';
import { createApp } from './app.ts';
import { Desk } from './desk.ts';
import { OwnLabels } from './own-labels.ts';
import { TurnIndex } from './turn-index.ts';

export interface ReviewOptions {
  readonly reviewer: string;
  /** By default, any free one. */
  readonly port?: number;
  /** The share of passed replies to queue. By default it suits the log's size. */
  readonly sample?: number;
}

export interface RunningReview {
  /** With the token, so whoever has it can read the log. */
  readonly url: string;
  readonly desk: Desk;
  close(): Promise<void>;
}

/** Reads the log through, then serves its page on the loopback interface. */
export async function startReview(
  log: string,
  { reviewer, port = 0, sample }: ReviewOptions,
): Promise<RunningReview> {
  if ((await stat(log).catch(() => undefined))?.isFile() === false)
    throw inputError(log, 'is a folder, a pipe or a device; name a file');
  const index = new TurnIndex(log);
  // First, so that a wrong path leaves no labels file behind.
  await index.catchUp();
  const desk = new Desk(index, await OwnLabels.open(labelsPathOf(log), reviewer), sample);
  const token = randomBytes(16).toString('hex');
  const server = createServer(
    getRequestListener(createApp(desk, token).fetch, { overrideGlobalObjects: false }),
  );
  const origin = await listen(server, { host: '127.0.0.1', port });
  return {
    url: `${origin}/${token}/`,
    desk,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
