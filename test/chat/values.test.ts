import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { respell, valuesOf } from '../../src/chat/values/read-values.ts';
import { sameValue } from '../../src/chat/values/value.ts';

function same(left: string, right: string): boolean {
  const [[a, ...moreLeft], [b, ...moreRight]] = [valuesOf(left), valuesOf(right)];
  if (!a || !b || moreLeft.length + moreRight.length > 0)
    throw new Error(`Not one value each: ${left}, ${right}`);
  return sameValue(a, b);
}

describe('values', () => {
  it.each([
    ['$1,234.50', '1234.5'],
    ['1.234,50 €', '€1,234.50'],
    ['1 234,50 EUR', '€1234.5'],
    ["CHF 1'200", '1200 francs'],
    ['₹1,23,456', '123456'],
    ['fifty dollars', '$50'],
    ['$2.5k', '$2,500'],
    ['50p', '£0.50'],
    ['15 per cent', '15%'],
    ['two weeks', '14 days'],
    ['a fortnight', '14-day'],
    ['90 minutes', '1.5 hours'],
    ['1h30m', '1.5 hours'],
    ['30 Tage', '30 days'],
    ['2 kg', '2000 g'],
    ['5 miles', '8 km'],
    ['2026-03-04', 'March 4th, 2026'],
    ['4. März 2026', 'the 4th of March'],
    ['4 de marzo de 2026', '04.03.2026'],
    ['2026年3月4日', '4 Mar'],
    ['03/04/2026', '4 March'],
    ['03/04/2026', '3 April'],
    ['14:30', '2:30 p.m.'],
    ['14h30', '14.30 Uhr'],
    ['2:30', '2.30pm'],
    ['noon', '12:00 PM'],
    ['ORD-1042', 'ord1042'],
    ['ORD-1042', '#1042'],
  ])('reads %s and %s as one', (left, right) => expect(same(left, right)).toBe(true));

  it.each([
    ['$50', '£50'],
    ['$50', '50%'],
    ['14 days', '14 weeks'],
    ['60 days', '61 days'],
    ['48 hours', '49 hrs'],
    ['4 March 2026', '4 March 2025'],
    ['04.03.2026', '3 April 2026'],
    ['9 am', '9 pm'],
    ['HAT069', 'HAT096'],
    ['49,99 €', '4999 €'],
  ])('tells %s from %s', (left, right) => expect(same(left, right)).toBe(false));

  it.each(['C9RS3F', 'KR7G2H', 'AB12TL', '12TL5X', 'SKU-5L-RED'])('keeps the code %s whole', (code) => {
    expect(valuesOf(`Booking ${code}.`)).toMatchObject([{ kind: 'id', spelling: code }]);
  });

  it('spells dates, times and amounts one way', () => {
    expect(respell('Due 2026-03-04T14:30:00Z, 1.234,50 €.')).toBe('Due 4 March 2026 2:30 pm, €1234.50.');
  });

  it('reads any amount back from the way that a locale writes it', () => {
    const locales = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'es-ES', 'en-IN', 'nl-NL');
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 999_999_999 }), locales, (cents, locale) => {
        const written = (cents / 100).toLocaleString(locale, { style: 'currency', currency: 'EUR' });
        expect(valuesOf(written).map(({ number }) => number)).toEqual([cents / 100]);
      }),
      { seed: 1 },
    );
  });
});
