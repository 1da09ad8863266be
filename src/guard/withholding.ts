import { askJudge } from './judged.ts';
import type { Settings } from './options.ts';
import { inTurn, type Middleware } from './turn.ts';

/** Sends the fixed sentence in place of a reply that is still flagged, once the judge, if any, has had its say. */
export function withholding(settings: Settings): Middleware {
  return (next) =>
    inTurn(async (request) => {
      const reply = await next(request);
      const { candidate } = reply;
      if (!candidate) return reply;
      if (candidate.result.verdict === 'flag') await askJudge(candidate, request, next, settings);
      const { verdict } = candidate.result;
      if (verdict !== 'flag' && !(verdict === 'unchecked' && settings.onUnchecked === 'withhold'))
        return reply;

      const { released } = request.turn;
      const text = `${released}${/\S$/.test(released) ? ' ' : ''}${settings.fallback}`;
      return { text, fallback: true, released, candidate };
    });
}
