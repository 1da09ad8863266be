import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { messageOf, PhaselockError } from '../errors.ts';
import { packageFile } from '../package-file.ts';
import type { Answer, Calls } from './worker.ts';

const EXIT_WAIT_MS = 10_000;

/** Code that loads the worker. From source it needs tsx, whose hooks a thread does not inherit. */
function bootstrap(): string {
  const fromSource = import.meta.url.endsWith('.ts');
  const entry = JSON.stringify(new URL(fromSource ? 'worker.ts' : 'worker.js', import.meta.url));
  if (!fromSource) return `import(${entry})`;
  const tsx = JSON.stringify(pathToFileURL(packageFile('node_modules/tsx/dist/esm/api/index.mjs')));
  return `import(${tsx}).then((tsx) => { tsx.register(); return import(${entry}); })`;
}

/**
 * The thread that runs the models. It holds the process open only during a call. Stopping a thread
 * inside the native runtime aborts the whole process, so `close` and process exit let a call end first.
 */
export class ModelThread {
  readonly #worker: Worker;
  readonly #exited = new AbortController();
  readonly #busy = new Int32Array(new SharedArrayBuffer(4));
  #lastCall: Promise<unknown> = Promise.resolve();

  constructor() {
    // The native library reads the real environment, of which a worker has only a copy.
    process.env.ORT_DISABLE_TELEMETRY ??= '1';
    // The host's flags, such as --input-type, are not meant for this thread.
    this.#worker = new Worker(bootstrap(), { eval: true, execArgv: [], workerData: this.#busy });
    const finishCall = () => Atomics.wait(this.#busy, 0, 1, EXIT_WAIT_MS);
    process.on('exit', finishCall);
    this.#worker.on('error', (error) => this.#exited.abort(error));
    this.#worker.on('exit', (code) => {
      process.off('exit', finishCall);
      this.#exited.abort(new Error(`exit code ${code}`));
    });
    this.#worker.unref();
  }

  get alive(): boolean {
    return !this.#exited.signal.aborted;
  }

  /** The caller waits for each call to settle before making the next. */
  async call<Name extends keyof Calls>(
    name: Name,
    input: Calls[Name]['input'],
  ): Promise<Calls[Name]['output']> {
    const answered = this.#exchange({ name, input });
    this.#lastCall = answered.catch(() => undefined);
    const answer = await answered;
    if ('fault' in answer) throw new PhaselockError(answer.fault, answer.message);
    return answer.output as Calls[Name]['output'];
  }

  async close(): Promise<void> {
    await this.#lastCall;
    await this.#worker.terminate();
  }

  async #exchange(call: unknown): Promise<Answer> {
    const { signal } = this.#exited;
    this.#worker.ref();
    try {
      Atomics.store(this.#busy, 0, 1);
      this.#worker.postMessage(call);
      const [answer] = await once(this.#worker, 'message', { signal });
      return answer;
    } catch (error) {
      const reason = messageOf(signal.reason ?? error);
      return { fault: 'failure', message: `The models' thread stopped (${reason}). Check the free memory.` };
    } finally {
      this.#worker.unref();
    }
  }
}
