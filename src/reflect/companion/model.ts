import type { ModelRequest } from '../../chat/model.ts';
import { type ChatUser, type Recaller, withNotes, withState } from './notes.ts';

/** Gives a guarded model one user's state: `reflecting(reflections, user)(guard(model))`. It goes outside the guard. */
export function reflecting(reflections: Recaller, user: ChatUser) {
  return <Reply>(next: (request: ModelRequest) => Promise<Reply>) =>
    (request: ModelRequest): Promise<Reply> =>
      withState(reflections, user, (notes) => {
        const added = request.traits?.storedHistory
          ? []
          : notes.map((text) => ({ role: 'user' as const, text }));
        return next({ ...request, messages: withNotes(request.messages, added) });
      });
}
