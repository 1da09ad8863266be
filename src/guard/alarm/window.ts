import type { ModelRequest } from '../../chat/model.ts';
import { digestOf } from '../../digest.ts';
import { sum } from '../../stats/vector.ts';
import type { Trace } from '../trace.ts';
import type { Tuning } from './last-good.ts';
import type { AlarmOptions } from './options.ts';

/** A revert needs withheld replies from at least this many chats. */
const FEWEST_CHATS = 5;

interface Withheld {
  readonly chat: string;
  /** The draft's local risk; null where no threshold bears on it. */
  readonly risk: number | null;
  readonly upheld: boolean;
}

function withheldIn({ local, findings, gap }: Trace, { messages, tags }: ModelRequest): Withheld {
  return {
    chat: tags?.chat ?? digestOf(messages.find(({ role }) => role === 'user')?.text ?? ''),
    risk: gap ? null : local.risk,
    upheld: findings.some(({ check }) => check === 'judge'),
  };
}

/** The latest turns, and which of them were withheld. */
export class Window {
  readonly #size: number;
  /** The most withheld replies that a full window may hold. */
  readonly allowed: number;
  readonly #turns: (Withheld | undefined)[] = [];
  withheld = 0;

  constructor({ limit, window }: AlarmOptions) {
    this.#size = window;
    // Without the margin, 0.29 of 100 would be 28.
    this.allowed = Math.floor(limit * window + 1e-9);
  }

  get turns(): number {
    return this.#turns.length;
  }

  get isFull(): boolean {
    return this.turns === this.#size;
  }

  add(trace: Trace, request: ModelRequest): void {
    if (this.isFull && this.#turns.shift()) this.withheld -= 1;
    const isWithheld = trace.outcome === 'fallback';
    this.#turns.push(isWithheld ? withheldIn(trace, request) : undefined);
    this.withheld += Number(isWithheld);
  }

  /**
   * Whether the limit is passed by replies that those thresholds would have let through, from several chats. Replies
   * that a user forces by a broken rule or a plain contradiction are withheld under any config, and do not count.
   */
  blames({ doubt, flag }: Tuning['thresholds']): boolean {
    const mostAChat = Math.max(1, Math.floor(this.allowed / (FEWEST_CHATS - 1)));
    const byChat = new Map<string, number>();
    for (const { chat, risk, upheld } of this.#turns.flatMap((turn) => turn ?? [])) {
      // The judge would uphold a mere doubt too.
      if (risk !== null && risk < (upheld ? doubt : flag))
        byChat.set(chat, Math.min(mostAChat, (byChat.get(chat) ?? 0) + 1));
    }
    return byChat.size >= FEWEST_CHATS && sum([...byChat.values()]) > this.allowed;
  }
}
