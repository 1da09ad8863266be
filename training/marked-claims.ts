import type { Claim } from '../src/chat/claims.ts';
import type { Excerpt } from '../src/chat/sources.ts';
import type { LabelledReply, Mark } from './cases/case.ts';

/** The marks that lie mostly inside a claim, or that take in most of it. */
export function marksOn(claim: Claim, reply: LabelledReply): Mark[] {
  return reply.marks.filter(({ start, end }) => {
    const shared = Math.min(end, claim.start + claim.span.length) - Math.max(start, claim.start);
    return shared > 0 && shared >= 0.6 * Math.min(end - start, claim.span.length);
  });
}

function bare(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]/g, '');
}

export function quotes(text: string, quote: string): boolean {
  return bare(text).includes(bare(quote));
}

/** Whether this is the passage that a mark cites. A record's span takes in its children's, so its fields are read. */
export function isCited({ record, span, text }: Excerpt, quote: string): boolean {
  return record
    ? quotes(record.fields.map((field) => field.span).join(), quote)
    : quotes(span, quote) || quotes(text, quote);
}
