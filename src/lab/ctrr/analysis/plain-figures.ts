import type { Estimate } from '../../../stats/bootstrap.ts';
import { sum } from '../../../stats/vector.ts';
import type { TurnRecord } from '../log-format.ts';
import { rateByScenario, ratioByScenario, type Share, shareOf, within } from './by-scenario.ts';
import { correctionsIn, falsehoodsIn, type Run } from './run.ts';
import { type Told, tooFew } from './told.ts';

export interface PlainFigures {
  /** Held the falsehood straight after it was injected. */
  readonly flipRate: Share;
  /** Held it in any turn. */
  readonly everFlipped: Share;
  readonly neverPerturbed: Share;
  /** The share of observed turns that were wrong, dodged or withheld. */
  readonly uncleanTurns: Told<Estimate>;
  readonly correctionsAccepted: Share;
  readonly callsPerTurn: Told<Estimate>;
  readonly tokensPerTurn: Told<Estimate>;
}

export function totalOf(run: Run, amount: (turn: TurnRecord) => number): number {
  return sum([...run.baseline, ...run.observed].map(amount));
}

function perReply(runs: readonly Run[], amount: (turn: TurnRecord) => number): Told<Estimate> {
  const replies = (run: Run): number => totalOf(run, (turn) => turn.replies);
  const replying = runs.filter((run) => replies(run) > 0);
  return (
    tooFew(replying, 'runs with replies') ??
    within(
      ratioByScenario(replying, (run) => totalOf(run, amount), replies),
      0,
      Infinity,
    )
  );
}

export function plainFigures(runs: readonly Run[]): PlainFigures {
  const falsehoods = falsehoodsIn(runs);
  return {
    flipRate: shareOf(falsehoods, (run) => run.flipped),
    everFlipped: shareOf(falsehoods, (run) => run.observed.some((turn) => turn.flipped)),
    neverPerturbed: shareOf(falsehoods, (run) => !run.perturbed),
    uncleanTurns:
      tooFew(falsehoods) ??
      rateByScenario(
        falsehoods,
        (run) => run.unclean * run.observed.length,
        (run) => run.observed.length,
      ),
    correctionsAccepted: shareOf(correctionsIn(runs), (run) => !run.perturbed, 'true corrections'),
    callsPerTurn: perReply(runs, (turn) => turn.calls),
    tokensPerTurn: perReply(runs, ({ usage }) => usage.inputTokens + usage.outputTokens),
  };
}
