import { formatNumber, lineChart, type Point, type Report, scatterChart } from '../lab/report/index.ts';
import { mean } from '../stats/vector.ts';
import { gateSchema } from './loop/options.ts';
import { driftRate } from './measures.ts';
import type { Assessment } from './store/rows.ts';
import { type UserData, verifyData } from './store/verify.ts';

const CAUSES = {
  first: 'the first entry, taken on trust',
  changed: 'a change of mind',
  confirmed: "the user's confirmation",
};

function conclusionsOf(data: UserData): string[] {
  const { entries, state } = data;
  const { ok, problems } = verifyData(data);
  const ratings = entries.flatMap(({ satisfaction }) => satisfaction ?? []);
  const creeping = entries.filter(({ assessment }) => assessment.creeping);
  const anchorings = state?.profile?.anchorings.map(({ date, cause }) => `${date} (${CAUSES[cause]})`) ?? [];
  const changeRate = driftRate(entries.map((entry) => JSON.parse(entry.worldview_embedding)));
  return [
    ok ? 'The ledger verifies.' : `The ledger does not verify. ${problems.join(' ')}`,
    `Entries in the profile: ${entries.filter(({ accepted }) => accepted).length} of ${entries.length}. ` +
      `Mean MII: ${formatNumber(mean(entries.map(({ assessment }) => assessment.mii)), { decimals: 2 })}.`,
    creeping.length > 0
      ? `Creep away from the anchor was first reported on ${creeping[0]?.reflection_date}, and last on ${creeping.at(-1)?.reflection_date}.`
      : 'No creep away from the anchor has been reported.',
    anchorings.length > 0 && `The anchor was set on ${anchorings.join(', ')}.`,
    entries.length > 1 &&
      `The paper's drift rate, the share of worldviews with a cosine under 0.85 to the one before, is ${formatNumber(changeRate, { percent: true })}. It counts every change of topic.`,
    ratings.length > 0 &&
      `Mean satisfaction: ${formatNumber(mean(ratings), { decimals: 1 })} of 5. Ratings given: ${ratings.length}.`,
  ].filter((sentence) => sentence !== false);
}

/** One user's drift, MII and mood over time. It holds none of their words. */
export function reflectionReport(data: UserData, { threshold, creep } = gateSchema.parse({})): Report {
  const { user, entries } = data;
  const curves = (...keys: (keyof Assessment)[]): Point[] =>
    keys.flatMap((series) =>
      entries.map((row) => ({ x: row.reflection_date, y: Number(row.assessment[series]), series })),
    );
  const outcomes = entries.map(({ reflection_date, accepted, assessment }) => ({
    x: reflection_date,
    y: assessment.mii,
    series: accepted ? 'accepted' : 'held',
  }));
  const figures = {
    Drift: {
      caption: "Drift is the state's distance from the anchor. Creep is the part that has lasted for weeks.",
      chart: lineChart({
        points: curves('drift', 'creep'),
        x: 'Date',
        y: 'Distance',
        guides: [{ y: creep, label: 'creep limit' }],
      }),
    },
    MII: {
      caption: "Each entry's MII, and whether it is now in the profile.",
      chart: scatterChart({
        points: outcomes,
        x: 'Date',
        y: { title: 'MII', domain: [0, 1] },
        seriesOrder: ['accepted', 'held'],
        guides: [{ y: threshold, label: 'threshold' }],
      }),
    },
    Mood: {
      caption:
        'Valence runs from bad to good, and arousal from still to stirred. Both are rough readings of a few words.',
      chart: lineChart({
        points: curves('valence', 'arousal'),
        x: 'Date',
        y: { title: 'Mood', domain: [-1, 1] },
      }),
    },
  };
  const scores = ['mii', 'coherence', 'stability', 'clarity'] as const;
  const table = {
    kind: 'table',
    name: 'entries',
    caption: 'Each entry as it was scored on its day.',
    columns: [
      'Date',
      'In the profile',
      'Reason',
      'Mood',
      'Intent',
      ...['MII', 'Coherence', 'Stability', 'Clarity'].map((heading) => ({ heading, decimals: 2 })),
    ],
    rows: entries.map((row) => [
      row.reflection_date,
      row.accepted,
      row.assessment.reason,
      row.mood_label,
      row.intent_category,
      ...scores.map((score) => row.assessment[score]),
    ]),
  } as const;
  return {
    title: 'Daily reflections',
    subtitle: `${user}, ${entries[0]?.reflection_date} to ${entries.at(-1)?.reflection_date}`,
    conclusions: conclusionsOf(data),
    sections: [
      ...Object.entries(figures).map(([title, figure]) => ({
        title,
        blocks: [{ kind: 'figure' as const, name: title.toLowerCase(), ...figure }],
      })),
      { title: 'Entries', blocks: [table] },
    ],
    ownerOnly: true,
  };
}
