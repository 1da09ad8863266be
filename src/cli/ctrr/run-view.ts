import type { RunProgress } from '../../lab/ctrr/run/run-study.ts';
import type { Estimate } from '../../lab/ctrr/study/estimate.ts';
import type { Study } from '../../lab/ctrr/study/load-study.ts';
import { oneLine } from '../terminal.ts';

/** Off a terminal each update is a line of its own, so they come seldom. */
const UPDATE_MS = { terminal: 200, logged: 15_000 };

const figure = (count: number): string => count.toLocaleString('en');
const roughly = (count: number): string => count.toLocaleString('en', { maximumSignificantDigits: 2 });

export function estimateView({ name, budget }: Study, estimate: Estimate): string {
  const { episodes, fewestCalls, mostCalls, tokensACall } = estimate;
  const limits = Object.entries(budget).map(([unit, most]) => `${figure(most ?? 0)} ${unit}`);
  const fallsShort =
    fewestCalls > (budget.calls ?? Infinity) || fewestCalls * tokensACall > (budget.tokens ?? Infinity);
  return [
    `${oneLine(name)}: ${figure(episodes)} episodes to play.`,
    `If no guard steps in: ${figure(fewestCalls)} calls and about ${roughly(fewestCalls * tokensACall)} tokens.`,
    `At most: ${figure(mostCalls)} calls and about ${roughly(mostCalls * tokensACall)} tokens.`,
    `Budget: ${limits.join(' and ') || 'none'}${fallsShort ? ', which will stop the run before its end' : ''}.`,
  ].join('\n');
}

export function totalsView({ episodes, plannedEpisodes, calls, tokens }: RunProgress): string {
  return `${figure(episodes)} of ${figure(plannedEpisodes)} episodes, ${figure(calls)} calls, ${figure(tokens)} tokens`;
}

/** Shows progress on standard error. The time left goes by this run's pace alone. */
export function progressView(): { update(progress: RunProgress): void; clear(): void } {
  const { stderr } = process;
  let first: { at: number; episodes: number } | undefined;
  let shownAt = -Infinity;
  return {
    update(progress) {
      const [now, { episodes, plannedEpisodes }] = [performance.now(), progress];
      first ??= { at: now, episodes };
      if (now - shownAt < UPDATE_MS[stderr.isTTY ? 'terminal' : 'logged']) return;
      shownAt = now;
      const minutes =
        (((now - first.at) / 60_000) * (plannedEpisodes - episodes)) / (episodes - first.episodes);
      const line =
        totalsView(progress) + (Number.isFinite(minutes) ? `, about ${Math.ceil(minutes)} min left` : '');
      if (stderr.isTTY) stderr.write(`\x1b[K${line.slice(0, (stderr.columns || 80) - 1)}\r`);
      else console.error(line);
    },
    clear: () => void (stderr.isTTY && stderr.clearLine(0)),
  };
}
