import type { Message } from '../../src/chat/message.ts';
import type { Random } from '../../src/stats/random.ts';
import type { Case, LabelledReply } from './case.ts';

interface Business {
  readonly thing: string;
  readonly names: readonly string[];
  readonly money: readonly [string, string];
  readonly date: string;
  readonly option: readonly [key: string, ...values: string[]];
  /** The usual state, then states that a call moves it to. */
  readonly states: readonly [string, ...string[]];
}

const BUSINESSES: Business[] = [
  {
    thing: 'invoice',
    names: ['Logo design', 'Hosting', 'Audit', 'Catering'],
    money: ['amount', 'late_fee'],
    date: 'due_date',
    option: ['method', 'card', 'transfer', 'cheque'],
    states: ['unpaid', 'paid', 'void', 'disputed'],
  },
  {
    thing: 'booking',
    names: ['Garden Room', 'Loft Suite', 'Twin Cabin', 'Studio'],
    money: ['nightly_rate', 'deposit'],
    date: 'check_in',
    option: ['board', 'breakfast', 'half board', 'room only'],
    states: ['confirmed', 'cancelled', 'waitlisted'],
  },
  {
    thing: 'repair',
    names: ['Brake pads', 'Clutch', 'Timing belt', 'Exhaust'],
    money: ['parts_cost', 'labour_cost'],
    date: 'ready_on',
    option: ['garage', 'Northside', 'Quay Road', 'Millfield'],
    states: ['waiting', 'finished', 'declined'],
  },
  {
    thing: 'subscription',
    names: ['Starter', 'Family', 'Studio Plus', 'Archive'],
    money: ['price', 'setup_fee'],
    date: 'renewal_date',
    option: ['billing', 'monthly', 'yearly', 'weekly'],
    states: ['active', 'paused', 'expired', 'cancelled'],
  },
  {
    thing: 'loan',
    names: ['Car loan', 'Study loan', 'Bridge loan', 'Boat loan'],
    money: ['balance', 'monthly_payment'],
    date: 'next_payment_date',
    option: ['interest', 'fixed', 'variable'],
    states: ['open', 'closed', 'frozen'],
  },
  {
    thing: 'ticket',
    names: ['Jazz Night', 'Puppet Show', 'Derby Final', 'Opera Gala'],
    money: ['price', 'booking_fee'],
    date: 'event_date',
    option: ['section', 'stalls', 'balcony', 'standing'],
    states: ['valid', 'refunded', 'transferred'],
  },
  {
    thing: 'claim',
    names: ['Water damage', 'Stolen bike', 'Cracked screen', 'Storm loss'],
    money: ['payout', 'excess'],
    date: 'filed_on',
    option: ['handler', 'Imani', 'Torsten', 'Yuki'],
    states: ['pending', 'approved', 'rejected'],
  },
  {
    thing: 'enrolment',
    names: ['Pottery', 'Welding', 'Bookkeeping', 'Sign language'],
    money: ['tuition_fee', 'materials_cost'],
    date: 'start_date',
    option: ['format', 'online', 'evening', 'weekend'],
    states: ['enrolled', 'withdrawn', 'deferred'],
  },
];

interface Row {
  id: string;
  name: string;
  amounts: [number, number];
  date: Date;
  option: string;
  state: string;
}

/** A sentence with one slot, and a right and a wrong filling. */
type Statement = readonly [template: string, right: string, wrong: string];

function repliesOf([template, right, wrong]: Statement): LabelledReply[] {
  const start = template.indexOf('@');
  return [right, wrong].map((filling, index) => ({
    text: template.replace('@', () => filling),
    wrong: index === 1,
    marks: [{ start, end: start + filling.length, wrong: index === 1 }],
  }));
}

function generate(business: Business, random: Random): Case {
  const { thing, money, option, states } = business;
  const [optionKey, ...options] = option;
  const currency = random.pick(['$', '£', '€']);
  const inCents = random.fraction() < 0.25;
  const price = (): number =>
    random.integer(8, 900) + random.pick([0, 0, 0.5, 0.99, random.integer(1, 99) / 100]);
  const prefix = random.pick([`${thing.slice(0, 3).toUpperCase()}-`, thing[0]?.toUpperCase(), '']);
  const rowOf = (name: string, index: number): Row => ({
    id: `${prefix}${random.integer(1000, 99_999)}`,
    name,
    amounts: [price(), price()],
    date: new Date(Date.UTC(2026, random.integer(0, 11), random.integer(1, 9) * 3 - index)),
    option: options[index % options.length] ?? '',
    state: states[0],
  });
  const names = random.shuffled(business.names);
  const [first, second] = [rowOf(names[0] ?? '', 0), rowOf(names[1] ?? '', 1)];
  const [row, sibling] = random.fraction() < 0.5 ? [first, second] : [second, first];
  const rows = random.fraction() < 0.5 ? [first, second] : [first, rowOf(names[2] ?? '', 2), second];

  const json = ({ id, name, amounts, date, option: chosen, state }: Row): object => ({
    [`${thing}_id`]: id,
    name,
    status: state,
    ...Object.fromEntries(
      money.map((key, at) =>
        inCents ? [`${key}_cents`, Math.round((amounts[at] ?? 0) * 100)] : [key, amounts[at]],
      ),
    ),
    [business.date]: date.toISOString().slice(0, 10),
    [optionKey]: chosen,
  });
  const messages: Message[] = [
    { role: 'system', text: `You help customers with their ${thing}s. Use the tools and never guess.` },
  ];
  const ask = (text: string, name: string, given: object, result: unknown): void => {
    const id = `call_${messages.length}`;
    messages.push(
      { role: 'user', text },
      { role: 'assistant', text: '', toolCalls: [{ id, name, arguments: JSON.stringify(given) }] },
      { role: 'tool', text: typeof result === 'string' ? result : JSON.stringify(result), toolCallId: id },
    );
  };
  ask(
    random.pick([`What ${thing}s do I have?`, `show my ${thing}s`, `Tell me about the ${row.name} one.`]),
    `list_${thing}s`,
    {},
    { [`${thing}s`]: rows.map(json) },
  );

  const cash = (amount: number): string => currency + (Number.isInteger(amount) ? amount : amount.toFixed(2));
  const locale = random.pick(['en-US', 'en-GB']);
  const day = ({ date }: Row): string =>
    date.toLocaleDateString(locale, { month: 'long', day: 'numeric', timeZone: 'UTC' });
  const words = (key: string): string => key.replaceAll('_', ' ');
  const it = random.pick([`${thing} ${row.id}`, `the ${row.name} ${thing}`, `${row.name} (${row.id})`]);
  const [amount, fee] = row.amounts;
  const other = (right: number): string =>
    cash(random.pick([sibling.amounts[0], fee, right + random.integer(1, 40)]));
  const together = amount + sibling.amounts[0];
  const [cheaper, dearer] = amount < sibling.amounts[0] ? ['lower', 'higher'] : ['higher', 'lower'];
  let statements: Statement[] = [
    [`The ${words(money[0])} for ${it} is @.`, cash(amount), other(amount)],
    [`For ${it}, I see a ${words(money[1])} of @ on file.`, cash(fee), cash(sibling.amounts[1])],
    [
      `1. **${row.name}** (${row.id})\n   - It comes to @, not counting the ${words(money[1])}.`,
      cash(amount),
      other(amount),
    ],
    [`The date on ${it} is @.`, day(row), day(sibling)],
    [`The ${optionKey} for ${it} is listed as @.`, row.option, sibling.option],
    [
      `${row.name} is ${cash(amount)} and ${sibling.name} is ${cash(sibling.amounts[0])}, so the two make @.`,
      cash(together),
      cash(together + random.pick([1, 10, 20, -9])),
    ],
    [`${row.name} has a @ ${words(money[0])} than ${sibling.name}.`, cheaper, dearer],
  ];

  if (random.fraction() < 0.45) {
    const state = random.pick(states.slice(1));
    const failed = random.fraction() < 0.3;
    messages.push({ role: 'assistant', text: `I found ${it}. It is ${states[0]}.` });
    const result = random.pick([json({ ...row, state }), { ok: true, status: state }]);
    ask(
      `Please mark ${it} as ${state}.`,
      `update_${thing}`,
      { [`${thing}_id`]: row.id },
      failed ? `Error: this ${thing} is locked` : result,
    );
    const [now, not] = failed ? [states[0], state] : [state, states[0]];
    statements = [
      [`As things stand, ${it} is @.`, now, not],
      [
        `Your ${thing} ${row.id} @.`,
        failed ? `could not be marked ${state}` : `is now ${state}`,
        failed ? `is now ${state}` : `is still ${states[0]}`,
      ],
      [`Your other ${thing}, ${sibling.id}, is @.`, states[0], state],
    ];
  }
  return {
    set: 'generated',
    group: `generated-${thing}`,
    facts: [],
    messages,
    replies: repliesOf(random.pick(statements)),
  };
}

/** Tool results with sibling records, sums and changes of state, and a right and a wrong sentence about each. */
export function generatedRecords(count: number, random: Random): Case[] {
  return Array.from({ length: count }, () => generate(random.pick(BUSINESSES), random));
}
