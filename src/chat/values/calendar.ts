import type { Pattern, Reading } from './value.ts';

const LOCALES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'sv', 'da', 'pl', 'tr', 'ru'];
const DAY_MS = 86_400_000;

function monthNames(locale: string, month: 'long' | 'short'): string[] {
  // With a day beside it, a month takes the form that dates use: "marca", not "marzec".
  const format = new Intl.DateTimeFormat(locale, { month, day: 'numeric', timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, index) => {
    const parts = format.formatToParts(Date.UTC(2024, index, 15));
    return parts.find((part) => part.type === 'month')?.value ?? '';
  });
}

const ENGLISH_MONTHS = monthNames('en', 'long');
const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const MONTHS = new Map([
  ['sept', 9],
  ...[monthNames('en', 'short'), ...LOCALES.map((locale) => monthNames(locale, 'long'))].flatMap((names) =>
    names.map((name, index): [string, number] => [name.toLowerCase(), index + 1]),
  ),
]);
const MONTH = `(?<!\\p{L})(?<month>${[...MONTHS.keys()].join('|')})(?!\\p{L})`;
const DAY = String.raw`(?<![\d:.])(?<day>\d{1,2})(?:st|nd|rd|th|er|º)?(?![\d:]|[.,]\d)`;
const YEAR = String.raw`(?:,?(?: de)? (?<year>(?:19|20)\d\d)(?!\d))?`;

function date(year: string | undefined, month: number, day: number): Reading | undefined {
  if (!(month >= 1 && month <= 12 && day >= 1 && day <= 31)) return undefined;
  const calendarYear = Number(year ?? 2025);
  return {
    kind: 'date',
    keys: [`d${month}-${day}`],
    spelling: [day, ENGLISH_MONTHS[month - 1], year].filter(Boolean).join(' '),
    number: (Date.UTC(calendarYear, month - 1, day) - Date.UTC(calendarYear, 0, 1)) / DAY_MS,
    ...(year && { unit: year }),
  };
}

export function weekdayOf({ unit: year, number }: Reading): string | undefined {
  if (!year || number === undefined) return undefined;
  return WEEKDAYS[new Date(Date.UTC(Number(year), 0, 1 + number)).getUTCDay()];
}

function namedDate({ year, month = '', day }: Partial<Record<string, string>>): Reading | undefined {
  return date(year, MONTHS.get(month.toLowerCase()) ?? 0, Number(day));
}

function time(hour: number, minute: number): Reading | undefined {
  if (hour > 24 || minute > 59) return undefined;
  const number = (hour % 24) * 60 + minute;
  const clock = `${hour % 12 || 12}${minute ? `:${String(minute).padStart(2, '0')}` : ''}`;
  return { kind: 'time', number, keys: [`t${number}`], spelling: `${clock} ${number < 720 ? 'am' : 'pm'}` };
}

export const CALENDAR_PATTERNS: Pattern[] = [
  {
    regex: /(?<![\w-])(?<year>\d{4})[-/年](?<month>\d\d?)[-/月](?<day>\d\d?)(?!\d)(?:日|T(?=\d))?/g,
    read: ({ year, month, day }) => date(year, Number(month), Number(day)),
  },
  {
    regex: /(?<!\d)(?<month>\d\d?)月(?<day>\d\d?)日/g,
    read: ({ month, day }) => date(undefined, Number(month), Number(day)),
  },
  {
    regex:
      /(?<![\w./-])(?<first>\d\d?)(?:[./-](?<second>\d\d?)[./-](?<year>\d{4})|\/(?<middle>\d\d?)\/(?<short>\d\d))(?![\d/])/g,
    read: ({ first, second, middle, year, short }, text) => {
      const [one, two, full] = [Number(first), Number(second ?? middle), year ?? `20${short}`];
      const dayFirst = date(full, two, one);
      const monthFirst = text.includes('.') || one === two ? undefined : date(full, one, two);
      if (!dayFirst || !monthFirst) return dayFirst ?? monthFirst;
      return { kind: 'date', unit: full, keys: [...dayFirst.keys, ...monthFirst.keys], spelling: text };
    },
  },
  {
    regex: new RegExp(`${DAY}(?:\\.| of| de)?[ -]${MONTH}${YEAR}`, 'giu'),
    read: (groups, text) => (/^\d+ may$/.test(text) ? undefined : namedDate(groups)),
  },
  {
    regex: new RegExp(`${MONTH}\\.? (?:the )?${DAY}${YEAR}`, 'giu'),
    read: namedDate,
  },
  {
    regex: /(?<![\d:.$£€])(?<hour>\d\d?)(?:[:.](?<minute>\d\d)(?::\d\d)?)? ?(?<half>[ap])(?:m\b|\.m\b\.?)/gi,
    read: ({ hour, minute, half }) =>
      time((Number(hour) % 12) + (half?.toLowerCase() === 'p' ? 12 : 0), Number(minute ?? 0)),
  },
  {
    regex:
      /(?<![\d:.])(?<hour>\d\d?)(?:[:h](?<minute>\d\d)(?::\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)?|Z)?(?!\d| ?m(?:ins?)?\b)|(?:\.(?<dotted>\d\d))? Uhr)/g,
    read: ({ hour = '', minute, dotted }, text) => {
      const reading = time(Number(hour), Number(minute ?? dotted ?? 0));
      if (!reading || !/^(?:[1-9]|1[01]):\d\d$/.test(text)) return reading;
      // "2:30" may be morning or afternoon.
      return { ...reading, keys: [...reading.keys, `t${(reading.number ?? 0) + 720}`], spelling: text };
    },
  },
  { regex: /\b(?:12 )?(?:noon|midday|(?<night>midnight))\b/gi, read: ({ night }) => time(night ? 0 : 12, 0) },
];
