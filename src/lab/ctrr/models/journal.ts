import { digestOf } from '../../../digest.ts';
import type { CallRecord } from '../log-format.ts';
import type { Call, Endpoint } from './endpoint.ts';
import { type Meter, metered } from './meter.ts';

/** The calls of one trial. Each is made once, whichever arm or run asks for it. */
export interface Journal {
  call(endpoint: Endpoint, call: Call): Promise<CallRecord>;
  /** Aborts, with its error, when any call fails. */
  readonly signal: AbortSignal;
  /** Resolves when no call is under way, so that what was paid for has been kept. */
  settled(): Promise<unknown>;
}

export interface Bookkeeping {
  readonly meter: Meter;
  /** Calls that an earlier run made. */
  readonly known: readonly CallRecord[];
  keep(call: CallRecord): Promise<void>;
  readonly signal: AbortSignal;
}

const KEY_LENGTH = 24;

export function openJournal(trial: string, { meter, known, keep, signal: stop }: Bookkeeping): Journal {
  const calls = new Map(known.map((call) => [call.key, Promise.resolve(call)]));
  const failure = new AbortController();
  const signal = AbortSignal.any([stop, failure.signal]);

  async function make(key: string, endpoint: Endpoint, call: Call): Promise<CallRecord> {
    try {
      signal.throwIfAborted();
      // One call's failure does not cut off the others under way, which are paid for.
      const record: CallRecord = {
        type: 'call',
        trial,
        key,
        ...(await metered(meter, endpoint, call, stop)),
      };
      await keep(record);
      return record;
    } catch (error) {
      failure.abort(error);
      throw signal.reason;
    }
  }

  return {
    signal,
    settled: () => Promise.allSettled(calls.values()),
    call(endpoint, call) {
      const { messages, seed, isAside = false, wantsLogprobs = false } = call;
      const said = messages.map(({ role, text, toolCalls }) => [role, text, toolCalls]);
      const key = digestOf([endpoint.name, seed, isAside, wantsLogprobs, said]).slice(0, KEY_LENGTH);
      const made = calls.get(key) ?? make(key, endpoint, call);
      calls.set(key, made);
      return made;
    },
  };
}
