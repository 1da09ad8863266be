import { type LogWriter, openLog } from '../../files/log/open-log.ts';
import type { TraceRecord } from '../../guard/trace-log/format.ts';
import {
  keyOf,
  LABELS,
  type Label,
  type LabelLine,
  type Opinion,
  readLabels,
  type Subject,
} from '../labels.ts';

/** One reviewer's standing labels. Those of others stay out of sight, so that each judges alone. */
export class OwnLabels {
  readonly path: string;
  readonly reviewer: string;
  readonly #file: LogWriter<LabelLine>;
  readonly #standing = new Map<string, Label>();
  readonly #byTurn = new Map<string, Label[]>();

  private constructor(path: string, reviewer: string, file: LogWriter<LabelLine>) {
    this.path = path;
    this.reviewer = reviewer;
    this.#file = file;
  }

  static async open(path: string, reviewer: string): Promise<OwnLabels> {
    const labels = new OwnLabels(path, reviewer, await openLog(path, LABELS));
    for (const label of await readLabels(path)) if (label.reviewer === reviewer) labels.#apply(label);
    return labels;
  }

  /** Oldest first. */
  all(): Label[] {
    return [...this.#standing.values()];
  }

  on(turn: string): readonly Label[] {
    return this.#byTurn.get(turn) ?? [];
  }

  find(turn: string, subject: Subject): Label | undefined {
    return this.#standing.get(keyOf({ turn, reviewer: this.reviewer, ...subject }));
  }

  add(logged: TraceRecord, opinion: Opinion, chance: number | null): Promise<void> {
    return this.#write({ ...this.#signed(logged.id), ...opinion, chance, logged });
  }

  undo(turn: string, subject: Subject): Promise<void> {
    return this.#write({ ...this.#signed(turn), ...subject, says: 'undo' });
  }

  #signed(turn: string): Pick<Label, 'turn' | 'reviewer' | 'time'> {
    return { turn, reviewer: this.reviewer, time: new Date().toISOString() };
  }

  /** A label shows only once it is in the file. */
  async #write(line: LabelLine): Promise<void> {
    await this.#file.append(line);
    this.#apply(line);
  }

  #apply(line: LabelLine): void {
    const key = keyOf(line);
    const others = this.on(line.turn).filter((label) => keyOf(label) !== key);
    this.#standing.delete(key);
    if (line.says !== 'undo') this.#standing.set(key, line);
    this.#byTurn.set(line.turn, line.says === 'undo' ? others : [...others, line]);
  }
}
