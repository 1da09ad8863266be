import { rederive, reversesItself } from '../ontologic/rederive.ts';
import { followUp, inTurn, type Middleware } from './turn.ts';

/** Lets a draft reverse the bot's earlier claim when the same question, asked afresh, gets the new answer. */
export function rederiving(): Middleware {
  return (next) =>
    inTurn(async (request) => {
      const reply = await next(request);
      const { candidate } = reply;
      const { turn, signal, traits } = request;
      if (
        !turn.check ||
        candidate?.purpose !== 'draft' ||
        traits?.hiddenHistory ||
        !reversesItself(candidate.result)
      )
        return reply;
      try {
        candidate.result = await rederive(
          (call) => next(followUp(request, call)),
          turn.check,
          reply.text,
          candidate.result,
          signal,
        );
      } catch {
        // With no fresh answer, the finding stands.
        signal?.throwIfAborted();
      }
      return reply;
    });
}
