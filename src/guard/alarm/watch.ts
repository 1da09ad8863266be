import type { ModelRequest } from '../../chat/model.ts';
import { messageOf, PhaselockError } from '../../errors.ts';
import { log } from '../../log.ts';
import type { Settings } from '../options.ts';
import type { Trace } from '../trace.ts';
import { type GoodConfig, lastGood, mark, recordRevert, type Tuning, tuningOf } from './last-good.ts';
import { type Alarm, alarmOptionsSchema } from './options.ts';
import { Window } from './window.ts';

const MESSAGES: Record<Alarm['event'], string> = {
  raised: 'Too many replies are being withheld.',
  reverted: 'Went back to the thresholds and weights of the last good config.',
  cleared: 'Few replies are being withheld again.',
};

/** A config that has yet to run well for a whole window. Only such a one is ever reverted. */
interface Trial {
  readonly config: string;
  readonly tuning: Tuning;
  good?: Promise<GoodConfig | undefined>;
}

/** Raises the alarm when too many replies are withheld, and reverts if the operator has opted in. */
export class Watch {
  readonly #window: Window;
  readonly #onAlarm: Settings['onAlarm'];
  readonly #retune: (tuning: Tuning) => void;
  #trial: Trial | undefined;
  #isRaised = false;
  #working: Promise<void> = Promise.resolve();

  constructor(settings: Settings, retune: (tuning: Tuning) => void) {
    const options = settings.alarm ?? alarmOptionsSchema.parse({});
    if (options.revert === true) {
      throw new PhaselockError(
        'input',
        "alarm.revert needs a config's history; load the options with loadConfig(FILE), or give the file's path in place of true.",
      );
    }
    this.#window = new Window(options);
    this.#onAlarm = settings.onAlarm;
    this.#retune = retune;
    if (options.revert) this.#trial = { config: options.revert, tuning: tuningOf(settings) };
  }

  /** Observe mode withholds nothing, which proves nothing. */
  count(trace: Trace, request: ModelRequest): void {
    if (trace.mode === 'observe') return;
    const [window, trial] = [this.#window, this.#trial];
    window.add(trace, request);
    // It clears at half the limit, so that a share near the limit does not raise it again and again.
    if (this.#isRaised ? window.withheld <= window.allowed / 2 : window.withheld > window.allowed) {
      this.#isRaised = !this.#isRaised;
      this.#tell(this.#isRaised ? 'raised' : 'cleared');
    }
    if (trial && this.#isRaised && trace.outcome === 'fallback') this.#later(() => this.#revert(trial));
    if (trial && !this.#isRaised && window.isFull) {
      this.#trial = undefined;
      this.#later(() => mark(trial.config, trial.tuning, true));
    }
  }

  idle(): Promise<void> {
    return this.#working;
  }

  async #revert(trial: Trial): Promise<void> {
    const isFirst = !trial.good;
    trial.good ??= lastGood(trial.config, trial.tuning);
    const good = await trial.good;
    if (this.#trial !== trial) return;
    if (!good || !this.#window.blames(good.tuning.thresholds)) {
      const why = good
        ? 'the last good config would have withheld these replies too, or they come from few chats'
        : 'this one has run well before, or no earlier one is known';
      if (isFirst) log().warn(`The config stays as it is: ${why}.`);
      return;
    }
    this.#trial = undefined;
    this.#retune(good.tuning);
    this.#tell('reverted', { version: good.version });
    const { withheld, turns } = this.#window;
    await recordRevert(trial.config, trial.tuning, good, { withheld, turns });
  }

  #later(work: () => Promise<void>): void {
    this.#working = this.#working.then(work).catch((error) => {
      this.#trial = undefined;
      log().error({ cause: messageOf(error) }, "The config's history could not be read or written.");
    });
  }

  #tell(event: Alarm['event'], more?: Pick<Alarm, 'version'>): void {
    const alarm: Alarm = { event, withheld: this.#window.withheld, turns: this.#window.turns, ...more };
    log()[event === 'cleared' ? 'warn' : 'error'](alarm, MESSAGES[event]);
    (async () => this.#onAlarm?.(alarm))().catch((error) =>
      log().error({ cause: messageOf(error) }, 'onAlarm failed.'),
    );
  }
}
