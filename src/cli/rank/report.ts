import { GAPS } from '../../checks/wording.ts';
import type { ScoredReply } from '../../guard/rank.ts';
import type { TieredRanking } from '../../guard/standing.ts';
import { CRITERIA, whyAfter } from '../../guard/why-after.ts';
import type { RerankOptions } from '../../rgaa/rerank.ts';
import { findingLines } from '../finding.ts';
import { escapeControls, oneLine } from '../terminal.ts';

interface RankedPool {
  readonly id: string | number;
  readonly scored: readonly ScoredReply[];
  readonly ranking: TieredRanking;
}

export function forPrograms({ id, scored, ranking }: RankedPool): string {
  const candidates = scored.map(({ result: { verdict, risk }, scores, rejected }, index) => ({
    verdict,
    risk,
    scores,
    potential: ranking.potentials[index],
    rejected,
  }));
  return escapeControls(JSON.stringify({ id, order: ranking.order, candidates }));
}

export function forPeople(pool: RankedPool, options: RerankOptions): string {
  const { id, scored, ranking } = pool;
  const entries = ranking.order.map((index, place) => {
    const { reply, result, scores } = scored[index] as ScoredReply;
    const figures = CRITERIA.flatMap((name) =>
      scores[name] === null ? [] : `${name} ${scores[name].toFixed(2)}`,
    );
    const above = ranking.order[place - 1];
    const details = [
      `${result.verdict}; ${figures.join(', ')}; total ${ranking.potentials[index]?.total.toFixed(3)}`,
      ...(above === undefined ? [] : [`after #${above}: ${whyAfter(pool, index, above, options)}`]),
      ...(scores.voice
        ? [[`voice ${scores.voice.score.toFixed(2)}.`, ...scores.voice.advice].join(' ')]
        : []),
      ...(result.gap ? [GAPS[result.gap]] : []),
      ...result.findings.slice(0, 1).flatMap(findingLines),
    ];
    const heading = `  ${place + 1}. #${index} ${oneLine(reply.text, 100) || '(empty)'}`;
    return [heading, ...details.map((line) => `       ${line}`)].join('\n');
  });
  return `Pool ${oneLine(String(id), 100)}\n${entries.join('\n')}\n`;
}
