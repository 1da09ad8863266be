import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Message } from '../src/chat/message.ts';
import { EXIT } from '../src/cli/exit-status.ts';
import { cacheDirectory } from '../src/models/cache.ts';
import { packageFile } from '../src/package-file.ts';

export interface CommandTimes {
  /** From launch to the verdict on a short opening row. */
  readonly startMs: number;
  /** From there to the last verdict. */
  readonly ms: number;
  readonly peakKilobytes: number;
}

const OPENING_ROW = {
  messages: [
    { role: 'system', content: 'Returns are free for members.' },
    { role: 'user', content: 'Do members pay for returns?' },
  ],
  reply: 'Members have to pay for their returns.',
};
const REPORT_PEAK =
  'data:text/javascript,import fs from "node:fs"; process.on("exit", () => fs.writeSync(3, String(process.resourceUsage().maxRSS)))';

function asOpenAI({ role, text: content, toolCalls, toolCallId }: Message): object {
  const calls = toolCalls?.map(({ id, ...call }) => ({ id, type: 'function', function: call }));
  return { role, content, tool_calls: calls, tool_call_id: toolCallId };
}

async function run(file: string, cache: string): Promise<CommandTimes> {
  const launched = performance.now();
  const child = spawn(
    process.execPath,
    ['--import', REPORT_PEAK, packageFile('dist/cli/main.js'), 'check', file, '--json'],
    {
      env: { ...process.env, PHASELOCK_CACHE: cache },
      stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    },
  );
  const printed: number[] = [];
  createInterface(child.stdout as Readable).on('line', () => printed.push(performance.now()));
  const [peak, [status]] = await Promise.all([text(child.stdio[3] as Readable), once(child, 'close')]);
  const [first, last] = [printed[0], printed.at(-1)];
  if (!first || !last || ![EXIT.fine, EXIT.flagged].includes(status)) {
    throw new Error(`phaselock check failed with status ${status}; its error is above.`);
  }
  return { startMs: first - launched, ms: last - first, peakKilobytes: Number(peak) };
}

/** Runs the built `phaselock check` on the chats. With `unconverted`, its cache holds nothing but the downloads. */
export async function timedCommand(
  chats: readonly (readonly Message[])[],
  { unconverted = false } = {},
): Promise<CommandTimes> {
  const folder = await mkdtemp(join(tmpdir(), 'phaselock-bench-'));
  try {
    const file = join(folder, 'chats.jsonl');
    const rows = [OPENING_ROW, ...chats.map((chat) => ({ messages: chat.map(asOpenAI) }))];
    await writeFile(
      file,
      rows.map((row) => `${JSON.stringify(row)}\n`),
    );
    if (unconverted) await symlink(join(cacheDirectory(), 'hub'), join(folder, 'hub'), 'junction');
    return await run(file, unconverted ? folder : cacheDirectory());
  } finally {
    await rm(folder, { recursive: true });
  }
}
