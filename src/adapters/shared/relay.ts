import { PhaselockError } from '../../errors.ts';

/** Streams what `work` sends, then ends as it ends. Its signal is the caller's, and also fires on cancel. */
export function relay<Event>(
  callerSignal: AbortSignal | undefined,
  work: (send: (event: Event) => void, signal: AbortSignal) => Promise<void>,
): ReadableStream<Event> {
  const cancelled = new AbortController();
  const signal = AbortSignal.any([cancelled.signal, callerSignal ?? []].flat());
  let ended: Promise<[PromiseSettledResult<void>]>;
  return new ReadableStream<Event>(
    {
      start(controller) {
        ended = Promise.allSettled([work((event) => controller.enqueue(event), signal)]);
      },
      async pull(controller) {
        const [end] = await ended;
        if (end.status === 'fulfilled') controller.close();
        // An error empties the queue, so it waits until the queue has been read.
        else if (controller.desiredSize === 0) controller.error(end.reason);
      },
      cancel: () => cancelled.abort(),
    },
    { highWaterMark: 0 },
  );
}

export function brokenStream(cause?: unknown): PhaselockError {
  const message = "The model's stream ended before its reply was complete; try again.";
  return new PhaselockError('failure', message, { cause });
}
