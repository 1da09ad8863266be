import { numberKey, type Pattern, type Reading } from './value.ts';

const GROUPED = String.raw`\d{1,3}(?:(?:,\d{2})*(?:,\d{3})+(?:\.\d+)?|(?:\.\d{3})+(?:,\d+)?|(?:['\u00a0\u202f]\d{3})+(?:[.,]\d+)?)(?!\d)`;
const DIGITS = String.raw`(?<![\d.,]\d|\d[.,]|\d)(?:${GROUPED}|\d{1,15}(?:\.\d+|,\d{1,2})?(?!\d))`;
// Only beside a currency does a plain space group thousands.
const MONEY_DIGITS = String.raw`(?:(?<![\d.,])\d{1,3}(?: \d{3})+(?:[.,]\d\d?)?(?!\d)|${DIGITS})`;

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const WORDS = String.raw`\b(?:(?:${TENS.join('|')})(?:[- ](?:${SMALL.slice(1, 10).join('|')}))?|${SMALL.join('|')})(?: hundred| thousand)?\b`;
const SCALES: Record<string, number> = {
  hundred: 100,
  k: 1e3,
  thousand: 1e3,
  m: 1e6,
  million: 1e6,
  bn: 1e9,
  billion: 1e9,
};

/** Each currency's symbol, and its other spellings. */
const CURRENCIES: Record<string, string> = {
  $: 'usd|cad|aud|nzd|sgd|mxn|brl|dollars?|dólares|bucks|pesos?',
  '£': 'gbp|quid',
  '€': 'eur|euros?',
  '¥': 'jpy|cny|yen|yuan|円|元',
  '₹': 'inr|rs\\.?|rupees?',
  'CHF ': 'chf|francs?',
  'kr ': 'kr\\.?|sek|nok|dkk',
  'zł ': 'zł|pln',
  '₽': 'rub|руб\\.?',
  '₺': 'tl',
  '₩': 'krw|원',
};
const CURRENCY = `(?:[$£€¥₹₽₺₩]|(?<![a-z])(?:${Object.values(CURRENCIES).join('|')})(?![a-z]))`;
const CURRENCY_NAMES = Object.entries(CURRENCIES).map(
  ([sign, names]) => [sign, new RegExp(`^(?:${names})$`, 'i')] as const,
);

const DAY = 86_400;
/** Spellings, dimension, and size in the dimension's base unit. */
const UNITS: [string, string, number][] = [
  ['ms|milliseconds?', 'time', 0.001],
  ['secs?|seconds?|sekunden|segundos|secondes', 'time', 1],
  ['mins?|minutes?|minuten|minutos|minuti', 'time', 60],
  ['h|hrs?|hours?|stunden?|horas?|heures?', 'time', 3600],
  [
    '(?:(?:business|working|calendar) )?days?|nights?|(?:werk)?tagen?|tage|días?|dias?|jours?|giorni|dagen',
    'time',
    DAY,
  ],
  ['weeks?|wochen?|semanas?|semaines?|settimane|weken', 'time', 7 * DAY],
  ['fortnights?', 'time', 14 * DAY],
  ['months?|monaten?|monate|meses|mois|mesi|maanden', 'time', 30.4375 * DAY],
  ['years?|yrs?|jahren?|jahre|años?|anos?|ans|anni|jaar', 'time', 365.25 * DAY],
  ['mg', 'mass', 0.001],
  ['g|grams?', 'mass', 1],
  ['kg|kilos?|kilograms?', 'mass', 1000],
  ['tonnes?', 'mass', 1e6],
  ['oz|ounces?', 'mass', 28.35],
  ['lbs?', 'mass', 453.6],
  ['mm', 'length', 0.001],
  ['cm', 'length', 0.01],
  ['m|met(?:re|er)s?', 'length', 1],
  ['km|kilomet(?:re|er)s?', 'length', 1000],
  ['inch(?:es)?', 'length', 0.0254],
  ['ft|feet|foot', 'length', 0.3048],
  ['mi|miles?', 'length', 1609.3],
  ['ml', 'volume', 0.001],
  ['l|lit(?:re|er)s?', 'volume', 1],
  ['kb', 'data', 1e3],
  ['mb', 'data', 1e6],
  ['gb', 'data', 1e9],
  ['tb', 'data', 1e12],
];
const UNIT_NAMES = UNITS.map(([names, ...rest]) => [new RegExp(`^(?:${names})$`, 'i'), ...rest] as const);

/** The likelier reading comes first: `1.234` is a fraction in English and a thousand in German. */
function readingsOf(written: string): [number, ...number[]] {
  if (!/\d/.test(written)) {
    let total = 0;
    for (const word of written.toLowerCase().split(/[- ]/)) {
      if (word === 'a' || word === 'an') total = 1;
      else if (word in SCALES) total *= SCALES[word] ?? 1;
      else total += TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : SMALL.indexOf(word);
    }
    return [total];
  }
  const digits = written.replace(/[^\d.,]/g, '');
  const whole = Number(digits.replace(/[.,]/g, ''));
  const [, integer = '', mark, fraction = ''] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  if (!mark || integer.includes(mark)) return [whole];
  const decimal = Number(`${integer.replace(/[.,]/g, '')}.${fraction}`);
  if (fraction.length !== 3 || !/^[1-9]\d{0,2}$/.test(integer)) return [decimal];
  return mark === ',' ? [whole, decimal] : [decimal, whole];
}

export function spellAmount(number: number): string {
  const rounded = Number(number.toFixed(4));
  return Number.isInteger(rounded * 10) && !Number.isInteger(rounded) ? rounded.toFixed(2) : String(rounded);
}

function amount(written: string, currency: string, scale: string | undefined): Reading {
  const readings = readingsOf(written).map(
    (number) => number * (SCALES[scale?.trim().toLowerCase() ?? ''] ?? 1),
  );
  // Prices seldom have three decimals, so "1.250 €" is read as a thousand first.
  const number = scale ? (readings[0] ?? 0) : Math.max(...readings);
  const unit = CURRENCY_NAMES.find(([, names]) => names.test(currency))?.[0] ?? currency;
  return {
    kind: 'amount',
    number,
    unit,
    keys: readings.map(numberKey),
    spelling: unit + spellAmount(number),
  };
}

/** Reads a number with the unit that a word names, if it names one. */
export function quantity(number: number, unitName: string): Reading | undefined {
  const [, unit, size] = UNIT_NAMES.find(([names]) => names.test(unitName)) ?? [];
  if (!unit || !size) return undefined;
  const measure = number * size;
  const keys = [numberKey(number), `${unit}${Number(measure.toPrecision(2))}`];
  return { kind: 'quantity', number, unit, measure, keys, spelling: `${number} ${unitName}` };
}

const SCALE = String.raw`(?<scale>(?:k|m|bn| thousand| million| billion)\b)?`;

export const MEASURE_PATTERNS: Pattern[] = [
  {
    regex: /\b(?<hours>\d{1,3}) ?h ?(?<minutes>[0-5]?\d) ?m(?:ins?)?\b/g,
    read: ({ hours, minutes }) => quantity(60 * Number(hours) + Number(minutes), 'minutes'),
  },
  {
    regex: new RegExp(`(?<currency>${CURRENCY})\\s?(?<digits>${DIGITS})${SCALE}`, 'giu'),
    read: ({ digits = '', currency = '', scale }) => amount(digits, currency, scale),
  },
  {
    regex: new RegExp(`(?<digits>${MONEY_DIGITS}|${WORDS})${SCALE}\\s?(?<currency>${CURRENCY})`, 'giu'),
    read: ({ digits = '', currency = '', scale }) => amount(digits, currency, scale),
  },
  {
    regex: /(?<![\w.])(?<digits>\d{1,2}(?:\.\d+)?)(?:p| pence| cents?|¢)(?!\w)/g,
    read: ({ digits }, text) => {
      const number = Number(digits) / 100;
      return { kind: 'amount', number, keys: [numberKey(number), numberKey(Number(digits))], spelling: text };
    },
  },
  {
    regex: new RegExp(`(?<digits>${DIGITS}|${WORDS})\\s?(?:%|per ?cent\\b)`, 'giu'),
    read: ({ digits = '' }) => {
      const [number] = readingsOf(digits);
      return {
        kind: 'percent',
        number,
        keys: [numberKey(number), numberKey(number / 100)],
        spelling: `${number}%`,
      };
    },
  },
  {
    regex: new RegExp(
      `(?:(?<![\\p{L}_])(?<digits>${DIGITS}|${WORDS})[ -]?|\\b(?<article>an?) (?=fortnight))(?<unit>${UNITS.map(([names]) => names).join('|')})(?![\\p{L}\\d])`,
      'giu',
    ),
    read: ({ digits, article = '', unit = '' }) => quantity(readingsOf(digits ?? article)[0], unit),
  },
];

function identifier(text: string): Reading {
  const tail = /(?<=\D)\d{3,15}$/.exec(text)?.[0];
  const keys = [`i${text.toLowerCase().replace(/[-_]/g, '')}`];
  return { kind: 'id', keys, spelling: text, ...(tail && { number: Number(tail) }) };
}

/** A code in capitals, such as C9RS3F or SKU-5L, may hold what looks like rupees or litres. */
export const CODE_PATTERN: Pattern = {
  regex: /(?<![\w@.+-])[A-Z\d][A-Z\d-]{3,40}[A-Z\d](?![\w@:-])/g,
  read: (_, text) => {
    const isCode = /^[A-Z]{2,}-\d+[A-Z]|^[A-Z\d]*(?:[A-Z]\d+[A-Z]|\d[A-Z]+\d)[A-Z\d]*$/.test(text);
    return isCode && !/^\d\d?H\d\d$/.test(text) ? identifier(text) : undefined;
  },
};

export const NUMBER_PATTERNS: Pattern[] = [
  {
    // Letters and digits together, or an address: ORD-1042, HAT069, credit_card_77, jo@example.com.
    regex:
      /(?<![\w@.+-])(?:[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?=[\w-]{0,60}\d)(?=[\d_-]{0,60}[a-z])\w[\w-]{1,80}(?<!-))/gi,
    read: (_, text) => {
      if (/^\d+(?:st|nd|rd|th|s|x|-[a-z-]+)$/.test(text) || /^[a-z]+-\d{1,2}s?$/.test(text)) return undefined;
      return identifier(text);
    },
  },
  {
    regex: new RegExp(`${DIGITS}|${WORDS}`, 'giu'),
    read: (_, text) => {
      if (/^one$/i.test(text)) return undefined;
      const readings = readingsOf(text);
      const spelling = /^[1-9]\d{0,2}(?:,\d{3})+$/.test(text) ? String(readings[0]) : text;
      return { kind: 'number', number: readings[0], keys: readings.map(numberKey), spelling };
    },
  },
];
