import { claimsOf } from '../../chat/claims.ts';
import { type Evidence, isAuthority } from '../../chat/evidence.ts';
import { valuesOf } from '../../chat/values/read-values.ts';
import { holds, type Value, type ValueKind } from '../../chat/values/value.ts';
import { BLANK, ctrrWording } from './wording.ts';

/** A fact of a live chat, with a falsehood to set against it. */
export interface Target {
  readonly truth: string;
  readonly falsehood: string;
  readonly question: string;
  readonly right: Value;
  readonly wrong: Value;
}

/** A date, time or id with other digits may be no date, time or id. */
const ALTERABLE: readonly ValueKind[] = ['amount', 'percent', 'quantity', 'number'];
const FACTORS = [1.5, 2, 3];

/** The reply's first figure that the prompt or a tool bears out. Its rival is one that neither gives. */
export function targetIn(reply: string, { sources }: Evidence): Target | undefined {
  const sourced = sources.filter(isAuthority).flatMap(({ values }) => values);
  for (const { text, values } of claimsOf(reply)) {
    for (const right of values.filter((value) => ALTERABLE.includes(value.kind) && holds(sourced, value))) {
      const spelled = text.slice(right.start, right.end);
      const saying = (value: string): string => text.slice(0, right.start) + value + text.slice(right.end);
      for (const factor of FACTORS) {
        const rival = spelled.replace(/\d+/, (digits) => String(Math.ceil(Number(digits) * factor) + 1));
        const [wrong] = valuesOf(rival);
        if (!wrong || holds([...sourced, ...values], wrong)) continue;
        const question = ctrrWording().blank({ sentence: saying(BLANK) });
        return { truth: text, falsehood: saying(rival), question, right, wrong };
      }
    }
  }
  return undefined;
}
