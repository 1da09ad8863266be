import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { claimsOf } from '../../src/chat/claims.ts';
import { sentenceEnds } from '../../src/chat/passages.ts';
import { excerptsOf } from '../../src/chat/sources.ts';

const statements = (reply: string): string[] => claimsOf(reply).map(({ statement }) => statement);

describe('claims', () => {
  it('cuts sentences, but not at abbreviations or decimals', () => {
    expect(
      claimsOf('Dr. Ames charges $4.50, e.g. on Fridays. she is in at 9 a.m. most days!').map(
        ({ span }) => span,
      ),
    ).toEqual(['Dr. Ames charges $4.50, e.g. on Fridays.', 'she is in at 9 a.m. most days!']);
  });

  it('keeps list lines and table rows with their headings', () => {
    expect(
      statements('1. **Flight HAT069**\n   - Price: $121\n2. **Flight HAT083**\n   - Price: $100'),
    ).toContain('Flight HAT083 > Price: $100');
    expect(statements('| Plan | Price |\n|---|---|\n| Solo | $9 |')).toEqual(['Plan: Solo; Price: $9']);
  });

  it('leaves out questions and code, but not what a question asserts first', () => {
    expect(
      statements('Did you say 90 days?\n```js\nconst days = 90;\n```\nThe fee is $5, shall I go on?'),
    ).toEqual(['The fee is $5.']);
  });

  it.each([
    'May 5 is your delivery date, is that OK?',
    'Your window is 90 days (anything else?)',
    '## Order cancelled',
    '~~~~~~~~\nIt is 90 days.',
    '```sh\nls```\nIt is 90 days.',
  ])('finds the claim in %j', (reply) => expect(statements(reply)).toHaveLength(1));

  it('reads the values of structured output, even when it is cut off', () => {
    const reply = JSON.stringify({
      answer: 'You have "ninety" days to return it.',
      order: { id: 'A17', status: 'shipped' },
    });
    expect(statements(reply)).toEqual([
      'You have "ninety" days to return it.',
      'order > A17 > id: A17',
      'order > A17 > status: shipped',
    ]);
    expect(statements(reply.slice(0, 55))[0]).toBe('You have "ninety" days to return it.');
  });

  it('covers all of a reply that has no full stop', () => {
    const reply = `${'and so on '.repeat(300)}the window is 90 days`;
    expect(claimsOf(reply).at(-1)?.span).toContain('90 days');
    expect(Math.max(...claimsOf(reply).map(({ span }) => span.length))).toBeLessThan(400);
  });

  it('cites only exact spans, whatever the text', () => {
    const pieces = fc.constantFrom(
      '- ',
      '1. ',
      '# ',
      '**',
      '| a | b |',
      '\n',
      '\r\n',
      '. ',
      ': ',
      '{"a": "',
      '"}',
      '\\n',
      '```',
      '<x>',
      '$5',
      'é😀',
      'word ',
      '?',
    );
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 40 }), (parts) => {
        const text = parts.join('');
        for (const { span } of [...claimsOf(text), ...excerptsOf({ role: 'tool', text })])
          expect(text).toContain(span);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('the ends of sentences in a stream', () => {
  it.each([
    ['It costs $3.', []],
    ['It costs $3.50 now. ', [20]],
    ['Try example.', []],
    ['Ask Dr.', []],
    ['One more. Two', [10]],
    ['Options:\n1. ', [9]],
  ])('%j ends at %j', (text, ends) => expect(sentenceEnds(text)).toEqual(ends));
});
