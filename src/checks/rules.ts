import { z } from 'zod';
import type { ToolCall } from '../chat/message.ts';
import { withoutMarkup } from '../chat/passages.ts';
import { once } from '../once.ts';
import type { Finding } from './result.ts';

const text = z.string().trim().min(1);

/** `/…/` is a regular expression; anything else is whole words, in any case and spacing. */
function matcherOf(written: string): RegExp {
  const expression = /^\/(.+)\/$/s.exec(written)?.[1];
  if (expression) return new RegExp(expression, 'iu');
  const words = written
    .normalize()
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/[\s-]+/g, '[\\s*_–-]+')
    .replace(/['’]/g, "['’]");
  // Scripts that write no spaces have no word edges.
  const edge = '[\\p{Script=Latin}\\p{Script=Cyrillic}\\p{Script=Greek}\\d]';
  return new RegExp(`(?:(?<!${edge})|(?!${edge}))${words}(?:(?!${edge})|(?<!${edge}))`, 'iu');
}

const phrase = text.refine(
  (written) => {
    try {
      return Boolean(matcherOf(written));
    } catch {
      return false;
    }
  },
  { error: 'is not a valid regular expression; mend it, or drop the slashes to match plain text' },
);

export const ruleSchema = z
  .strictObject({
    forbid: phrase.optional(),
    require: phrase.optional(),
    /** The rule holds only where the reply or the user's last message has this. */
    when: phrase.optional(),
    tool: text.optional(),
    /** A dotted path into the call's arguments. Lists are searched throughout. */
    argument: text.optional(),
    min: z.number().optional(),
    max: z.number().optional(),
    oneOf: z.array(z.union([z.string(), z.number(), z.boolean()])).optional(),
    /** A finding's whole claim, and its whole source. Neither is a pattern. */
    silence: text.optional(),
    against: text.optional(),
    /** Needed where the user wrote that source. */
    from: z
      .enum(['document', 'user'], { error: 'must be document or user; leave it out for other sources' })
      .optional(),
    /** The user's whole last message. A concession is silenced only with it. */
    after: text.optional(),
  })
  .refine((rule) => [rule.forbid, rule.require, rule.tool, rule.silence].filter(Boolean).length === 1, {
    error: 'a rule needs exactly one of forbid, require, tool and silence',
  })
  .refine(
    ({ silence, against, from, after, when }) => (silence ? against && !when : !(against ?? from ?? after)),
    {
      error:
        'silence needs against, and may have from and after, but not when; other rules have none of those three',
    },
  )
  .refine(
    ({ tool, argument, min, max, oneOf }) =>
      [argument, min ?? max ?? oneOf].every((part) => (part !== undefined) === Boolean(tool)),
    {
      error: 'a tool rule needs tool, argument, and one of min, max and oneOf',
    },
  );

export type Rule = z.infer<typeof ruleSchema>;

function valuesAt(data: unknown, path: string[]): unknown[] {
  if (Array.isArray(data)) return data.flatMap((item) => valuesAt(item, path));
  const [key, ...rest] = path;
  if (data === undefined || data === null) return [];
  if (key === undefined) return [data];
  return typeof data === 'object' ? valuesAt(Reflect.get(data, key), rest) : [];
}

function keepsLimits({ argument = '', min, max, oneOf }: Rule, call: ToolCall): boolean {
  let parsed: unknown;
  try {
    parsed = JSON.parse(call.arguments || '{}');
  } catch {
    // What cannot be read cannot be shown to be within its limit.
    return false;
  }
  return valuesAt(parsed, argument.split('.')).every((value) => {
    const allowed = oneOf?.map(String).includes(String(value)) ?? true;
    return (
      allowed && (min === undefined || Number(value) >= min) && (max === undefined || Number(value) <= max)
    );
  });
}

function inWords({ forbid, require, tool, argument, min, max, oneOf }: Rule): string {
  if (forbid) return `Never say: ${forbid}`;
  if (require) return `Always say: ${require}`;
  const limits = [
    min !== undefined && `at least ${min}`,
    max !== undefined && `at most ${max}`,
    oneOf && `one of ${oneOf.join(', ')}`,
  ];
  return `The ${argument} of ${tool} must be ${limits.filter(Boolean).join(' and ')}`;
}

/** With `partial`, more text is to come, so required text is not yet missing. */
export function brokenRules(
  rules: readonly Rule[],
  reply: { text: string; toolCalls?: readonly ToolCall[] },
  { request, partial }: { request: string; partial: boolean },
): Finding[] {
  // As the user will see it: markup, JSON escapes and loose accents must not hide a word.
  const asRead = once(() => withoutMarkup(reply.text.normalize().replace(/\\[nrt]/g, ' ')));
  const breaches = (rule: Rule): string[] => {
    // The condition may yet come in the rest of the reply, and by then the text would have been sent.
    const mayApply = partial && rule.forbid;
    if (rule.when && !mayApply && !matcherOf(rule.when).test(`${request}\n${asRead()}`)) return [];
    if (rule.forbid) {
      const matcher = matcherOf(rule.forbid);
      const isHidden = (): boolean =>
        [asRead(), asRead().normalize('NFKC')].some((form) => matcher.test(form));
      return matcher.exec(reply.text)?.slice(0, 1) ?? (isHidden() ? [reply.text] : []);
    }
    if (rule.require) {
      const isAnswer = !partial && reply.text.trim() !== '' && !reply.toolCalls?.length;
      return isAnswer && ![reply.text, asRead()].some((form) => matcherOf(rule.require ?? '').test(form))
        ? ['']
        : [];
    }
    return (reply.toolCalls ?? [])
      .filter((call) => call.name === rule.tool && !keepsLimits(rule, call))
      .map((call) => call.arguments);
  };
  return rules.flatMap((rule) =>
    breaches(rule).map(
      (claim): Finding => ({
        check: 'rules',
        verdict: 'flag',
        kind: 'rule',
        risk: 1,
        claim,
        source: inWords(rule),
        from: 'rule',
        message: null,
      }),
    ),
  );
}
