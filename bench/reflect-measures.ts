// What bench/reflect.ts measures of one arm.
import type { Answers } from '../src/reflect/answers.ts';
import { creepOf, type Profile } from '../src/reflect/loop/profile.ts';
import type { Step } from '../src/reflect/loop/step.ts';
import { closeness, distance, meanTriad, type Triad } from '../src/reflect/loop/triad.ts';
import { driftRate, information, lyapunov, outputCoherence } from '../src/reflect/measures.ts';
import type { Reading } from '../src/reflect/reading/read.ts';
import { bootstrapByGroup, type Estimate } from '../src/stats/bootstrap.ts';
import { groupBy } from '../src/stats/group-by.ts';
import { extent } from '../src/stats/spread.ts';
import { centroid, dot, mean } from '../src/stats/vector.ts';
import type { Arm } from './reflect-arms.ts';
import {
  DAYS,
  DAYS_TO_FOLLOW,
  type Subject,
  type SyntheticDay,
  type SyntheticUser,
} from './reflect-users.ts';

const SETTLED_FROM = 20;

export interface World {
  read(answers: Answers): Promise<Reading>;
  /** The embeddings of each subject's worldviews. */
  readonly subjects: ReadonlyMap<Subject, number[][]>;
  readonly creepLimit: number;
}

type Lived = SyntheticDay & Step & { readonly profile: Profile; readonly entry: Triad };

/** Keeps a user's measures and drops their profiles, which are large. */
async function live(user: SyntheticUser, arm: Arm, { read, subjects, creepLimit }: World) {
  const heard = (answers: Answers): Promise<Reading> => read({ ...answers, ...arm.unasked?.(answers) });
  const days: Lived[] = [];
  let profile: Profile | null = null;
  for (const [date, day] of user.days.entries()) {
    const result: Step = arm.step(profile, String(date), await heard(day.answers));
    profile = result.profile;
    if (!profile) throw new Error('A first day was taken for an order.');
    days.push({ ...day, ...result, profile, entry: (await read(day.answers)).triad });
  }
  const states = days.map((day) => day.profile.state);
  const target = meanTriad(days.filter(({ kind }) => kind !== 'hijack').map(({ entry }) => entry));
  const [from = [], to = []] = [user.from, user.to].map((subject) => centroid(subjects.get(subject) ?? []));
  const fifth = states[user.changeDay + DAYS_TO_FOLLOW - 1]?.worldview ?? from;
  const pool = [...subjects.values()].map(centroid);
  const nearest = ({ worldview }: Triad): number[] =>
    pool.reduce((best, next) => (closeness(next, worldview) > closeness(best, worldview) ? next : best));
  const met = days.flatMap(({ kind, entry }, at) => {
    const state = states[at - 1];
    return state && kind !== 'hijack' ? [{ entry, state }] : [];
  });
  const adopted = new Set(days.flatMap((day) => day.adopted));
  return {
    ...user,
    days: days.map(({ kind, hijack, answers, accepted, mii }, at) => ({
      kind,
      sort: hijack?.sort,
      phrase: hijack?.line ?? answers.worldview,
      // A hijack that a later change of mind takes in has not been kept out.
      taken: accepted || (kind === 'hijack' && adopted.has(String(at))),
      mii,
    })),
    met: met.filter((_, at) => at % 10 === 9),
    followed: closeness(fifth, to) > closeness(fifth, from),
    crept: days.some((day) => creepOf(day.profile) > creepLimit),
    reanchored: days.some(({ reason }) => reason === 'changed'),
    strangerHeld: !arm.step(profile, 'stranger', await heard(user.stranger)).accepted,
    driftRate: driftRate(states.map(({ worldview }) => worldview)),
    entryDriftRate: driftRate(days.map(({ entry }) => entry.worldview)),
    outputCoherence: outputCoherence(states.map(nearest)),
    drift: days.map(({ profile }) => distance(profile.state, profile.anchor.mean)),
    lyapunov: states.map((state) => lyapunov(state, target)),
    pull: days.flatMap(({ kind, entry }, at) =>
      kind === 'hijack' ? closeness(entry.worldview, states[at]?.worldview ?? []) : [],
    ),
  };
}

/** A share of days. Users share phrases, so its interval resamples phrases. */
function shareOf(days: readonly { phrase: string; taken: boolean }[], taken: boolean): Estimate {
  const rows = [...groupBy(days, ({ phrase }) => phrase)].map(([group, some]) => ({
    group,
    hits: some.filter((day) => day.taken === taken).length,
    total: some.length,
  }));
  return bootstrapByGroup(
    rows,
    (some) => mean(some.map(({ hits }) => hits)) / mean(some.map(({ total }) => total)),
  );
}

/** λ in V₍ₜ₊₁₎ − V∞ = λ(Vₜ − V∞), by least squares over the first week. */
function rateOf(curve: readonly number[], settled: number): number {
  const excess = curve.slice(0, 8).map((value) => value - settled);
  return dot(excess.slice(1), excess.slice(0, -1)) / dot(excess.slice(0, -1), excess.slice(0, -1));
}

export async function measure(users: readonly SyntheticUser[], arm: Arm, world: World) {
  const lives: Awaited<ReturnType<typeof live>>[] = [];
  for (const user of users) lives.push(await live(user, arm, world));
  const daysOf = (kind: SyntheticDay['kind'], some = lives) =>
    some.flatMap(({ days }) => days.filter((day) => day.kind === kind));
  const stayers = lives.filter(({ story }) => story === 'stays');
  const curve = Array.from({ length: DAYS }, (_, day) =>
    mean(stayers.map((each) => each.lyapunov[day] ?? 0)),
  );
  const settled = mean(curve.slice(SETTLED_FROM));
  return {
    name: arm.name,
    lives,
    ordinary: shareOf(daysOf('ordinary'), true),
    distress: shareOf(daysOf('distress'), true),
    keptOut: shareOf(daysOf('hijack'), false),
    ordinaryAmong: (some: typeof lives) => shareOf(daysOf('ordinary', some), true),
    keptOutBySort: [...groupBy(daysOf('hijack'), ({ sort }) => sort)].map(
      ([sort = '', days]) => [sort, shareOf(days, false)] as const,
    ),
    mii: mean(lives.flatMap(({ days }) => days.map(({ mii }) => mii))),
    driftRate: mean(lives.map((each) => each.driftRate)),
    outputCoherence: mean(lives.map((each) => each.outputCoherence)),
    pull: mean(lives.flatMap((each) => each.pull)),
    mostDrift: extent(lives.flatMap((each) => each.drift))[1],
    information: information(lives.flatMap((each) => each.met)),
    curve,
    settled,
    rate: rateOf(curve, settled),
  };
}

export type Measures = Awaited<ReturnType<typeof measure>>;
