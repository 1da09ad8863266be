import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { packageFile } from '../../../src/package-file.ts';

/** Node's arguments that run the command line from source. */
export const FROM_SOURCE = ['--import', 'tsx', packageFile('src/cli/main.ts')];

export interface Served {
  readonly child: ChildProcess;
  readonly output: { stdout: string; stderr: string };
  /** Its exit status. */
  readonly exited: Promise<number | null>;
  /** Resolves once standard error matches, and rejects if the process ends first. */
  said(pattern: RegExp): Promise<RegExpExecArray>;
  /** Its origin, once the models have loaded. */
  ready(): Promise<string>;
  stop(): Promise<number | null>;
}

/** Runs `phaselock serve` on a free port, unless `args` name another. */
export function spawnServe(args: string[], node = FROM_SOURCE, options: SpawnOptions = {}): Served {
  const child = spawn(process.execPath, [...node, 'serve', '--port', '0', ...args], {
    cwd: packageFile('.'),
    ...options,
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]?.setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const exited = once(child, 'close').then(([status]) => status);

  function said(pattern: RegExp): Promise<RegExpExecArray> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const match = pattern.exec(output.stderr);
        if (match) resolve(match);
        else child.stderr?.once('data', look);
      };
      look();
      void exited.then(() => reject(new Error(`serve ended without saying ${pattern}:\n${output.stderr}`)));
    });
  }

  return {
    child,
    output,
    exited,
    said,
    ready: async () => String((await said(/Listening on (\S+)\/v1.*^Ready\.$/ms))[1]),
    stop() {
      child.kill('SIGTERM');
      return exited;
    },
  };
}

/** The sum of the series that have this name and all these labels, each written as `name="value"`. */
export async function metric(origin: string, name: string, ...labels: string[]): Promise<number> {
  const lines = (await (await fetch(`${origin}/metrics`)).text()).split('\n');
  return lines
    .filter((line) => line.split(/[{ ]/)[0] === name && labels.every((label) => line.includes(label)))
    .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}
