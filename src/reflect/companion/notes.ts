import { withArchetypeContext } from '../../guard/archetype-context.ts';
import { log } from '../../log.ts';
import { userId } from '../answers.ts';
import type { Reflections } from '../reflections.ts';
import { reflectWording } from '../wording.ts';
import type { Recollection } from './recollections.ts';

/** Together with the wording they stay under 600, from which the check takes a message for a document. */
const LONGEST = { worldview: 230, mood: 60, intent: 130 };

export type Recaller = Pick<Reflections, 'recall' | 'soundsDistressed'>;
/** The application's id for whoever is chatting. Null or undefined for a guest. */
export type ChatUser = string | null | undefined;

/** Line breaks and double quotes would also make it look like a document. */
function shortened(text: string, longest: number): string {
  const plain = text.replace(/\s+/g, ' ').replace(/["“”]/g, "'");
  return plain.length > longest ? `${plain.slice(0, longest - 1).replace(/\p{Cs}$/u, '')}…` : plain;
}

export function noteOf({ date, worldview, mood, intent }: Recollection): string {
  const { note, felt } = reflectWording();
  return note({
    date,
    worldview: shortened(worldview, LONGEST.worldview),
    felt: mood === null ? '' : felt({ mood: shortened(mood, LONGEST.mood) }),
    intent: shortened(intent, LONGEST.intent),
  });
}

/** Someone in distress is owed a reply to that, not one that suits their hobbies or echoes their worst day. */
async function leaningFor(
  request: string,
  recalled: readonly Recollection[],
  reflections: Recaller,
): Promise<string> {
  const isDistress = (text: string): Promise<boolean> => reflections.soundsDistressed(text).catch(() => true);
  if (recalled.length === 0 || (await isDistress(request))) return '';
  const answers = recalled.flatMap(({ worldview, intent }) => [worldview, intent]);
  const distressed = await Promise.all(answers.map(isDistress));
  return answers.filter((_, at) => !distressed[at]).join('\n');
}

/** Runs a turn with the user's state as its archetype's context. `turn` gets the notes that are to be sent. */
export async function withState<T>(
  reflections: Recaller,
  user: ChatUser,
  turn: (notes: readonly string[]) => T | Promise<T>,
): Promise<T> {
  const recalled =
    user === null || user === undefined
      ? []
      : await reflections.recall(userId(user)).catch((error) => {
          // A store that is down must not cost anyone their reply.
          log().warn(
            { cause: error?.name },
            "A turn goes without the user's reflections, which could not be read.",
          );
          return [];
        });
  return withArchetypeContext(
    (request) => leaningFor(request, recalled, reflections),
    () => turn(recalled.map(noteOf)),
  );
}

/** A copy of the chat with the notes after its opening instructions, so that all that is said in it comes later. */
export function withNotes<Item>(chat: readonly Item[], notes: readonly Item[]): Item[] {
  const opening = chat.findIndex(
    (item) => !/^(?:system|developer)$/.test(Object(item).role ?? Object(item).type),
  );
  return chat.toSpliced(opening < 0 ? chat.length : opening, 0, ...notes);
}
