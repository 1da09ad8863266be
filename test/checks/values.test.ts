import { describe, expect, it } from 'vitest';
import { anchorOf } from '../../src/chat/anchors.ts';
import { claimsOf } from '../../src/chat/claims.ts';
import { evidenceOf } from '../../src/chat/evidence.ts';
import { repeatedField } from '../../src/checks/record-match.ts';
import { traceValues } from '../../src/checks/values.ts';
import { system, tool, user } from '../support/chats.ts';

const flights = evidenceOf([
  system('Each extra bag is $50. Members get 10% off. Changes are free for 14 days from 1 May.'),
  user('We are three people.'),
  ...tool('search', {}, [
    { flight_number: 'HAT069', departure: '06:00:00', arrival: '12:00:00', price: 121 },
    { flight_number: 'HAT083', departure: '01:00:00', arrival: '07:00:00', price: 108 },
  ]),
]);

function read(reply: string, evidence = flights) {
  const claim = claimsOf(reply).at(-1);
  if (!claim) throw new Error('No claim.');
  const anchor = anchorOf(claim, evidence);
  return {
    ...traceValues(claim, anchor, evidence, { sources: evidence.sources, earlier: [] }),
    repeats: repeatedField(claim, anchor, evidence),
  };
}

describe('the values step', () => {
  it("finds a sibling record's value, in any language", () => {
    for (const reply of [
      'Flight HAT069 costs $108.',
      'Der Flug HAT069 kostet 108 $.',
      '1. HAT069\n   - Price: $108',
    ]) {
      expect(read(reply).conflict).toMatchObject({ exact: true, field: { span: '"price":121' } });
    }
  });

  it('is firm about an unknown value only where the claim names the field', () => {
    expect(read('The price of HAT069 is $127.').conflict?.exact).toBe(true);
    expect(read('A meal on HAT069 is $17.').conflict?.exact).toBe(false);
  });

  it.each([
    'HAT069 costs $121, against $108 for the other.',
    'HAT069 costs $121 and HAT083 costs $108.',
    'For three people the price of HAT069 is $363.',
    'A bag on HAT069 is $50.',
    'HAT069 is not $108.',
    'If the price of HAT069 drops to $99, I will tell you.',
  ])('has no firm finding on "%s"', (reply) => expect(read(reply).conflict?.exact).not.toBe(true));

  it.each([
    ['HAT069 is $13 dearer.', '121 - 108 = $13'],
    ['Two bags come to $100.', '2 x 50 = $100'],
    ['Members pay $108.90 on HAT069.', '121 less 10% = $108.90'],
    ['You have until 15 May.', '1 May + 14 days = 15 May'],
    ['You have two weeks.', '14 days = 2 weeks'],
  ])('works out "%s"', (reply, working) =>
    expect(read(reply).traced.map((value) => value.working)).toContain(working),
  );

  it.each([
    [
      [
        { name: 'Phone 15', price: 799 },
        { name: 'Phone 15 Pro 256GB', price: 1099 },
      ],
      'The Phone 15 Pro costs $1099.',
    ],
    [{ id: 'UA123', departure: '2026-05-01T14:00:00Z' }, 'UA123 departure: 10:00 AM EDT.'],
    [{ name: 'Yoga', duration: '150 minutes' }, 'Yoga duration: 2 hours 30 minutes.'],
    [{ id: 'A171', delivery_date: '2026-03-05' }, 'A171 delivery date: 5–7 March.'],
    [{ name: 'Acme', price: 187.4321 }, 'Acme price: $187.'],
    [{ name: 'Acme', price: 100 }, 'Acme price in euros: €92.'],
    [{ name: 'Acme', price: 100 }, '## Acme\n- Shipping price: $7'],
  ])('is not firm about a right reading of %j', (record, reply) => {
    expect(read(reply, evidenceOf(tool('look', {}, record))).conflict?.exact).not.toBe(true);
  });

  it('settles a line that repeats its own field, and no other', () => {
    expect(read('1. HAT069\n   - Departure: 6:00 AM').repeats).toBeDefined();
    expect(read('1. HAT069\n   - Departure: 12:00 PM').repeats).toBeUndefined();
    expect(read('1. HAT069\n   - Price: $121, never refundable').repeats).toBeUndefined();
  });
});
