import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gateSchema } from '../../src/reflect/loop/options.ts';
import { creepOf, type Profile } from '../../src/reflect/loop/profile.ts';
import { confirmed, type Step, step } from '../../src/reflect/loop/step.ts';
import { closeness, distance } from '../../src/reflect/loop/triad.ts';
import { driftRate, information, lyapunov } from '../../src/reflect/measures.ts';
import type { Reading } from '../../src/reflect/reading/read.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { mean } from '../../src/stats/vector.ts';

const GATE = gateSchema.parse({});

function at(degrees: number, more: Partial<Reading> = {}, mood = [0, 0]): Reading {
  const direction = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return {
    triad: { worldview: direction, mood, intent: direction },
    moodLabel: 'neutral',
    intentCategory: 'rest',
    foreign: { hostile: -6 },
    isDistressed: false,
    isOrder: false,
    ...more,
  };
}

function live(readings: readonly Reading[]): (Step & { profile: Profile })[] {
  let profile: Profile | null = null;
  return readings.map((reading, day) => {
    const result = step(profile, String(day), reading, GATE);
    profile = result.profile;
    return result as Step & { profile: Profile };
  });
}

const USUAL = Array(5).fill(at(0));
const HOSTILE = { foreign: { hostile: 3 } };
const reasonsAfterUsual = (...readings: Reading[]) =>
  live([...USUAL, ...readings])
    .slice(USUAL.length)
    .map(({ reason }) => reason);

describe('the gate', () => {
  it('anchors on day one, and then moves the state by ρ', () => {
    const [first, second] = live([at(0), at(60)]);
    expect(first).toMatchObject({ accepted: true, reason: 'first' });
    expect(second?.coherence).toBeCloseTo(0.5);
    expect(second?.mii).toBeCloseTo(0.35 * 0.5 + 0.05 * 1 + 0.6 * (second?.clarity ?? 0));
    expect(second?.profile.state.worldview[0]).toBeCloseTo(0.75 + 0.25 * 0.5);
  });

  it('leaves the state alone for a held entry, even one that is said twice', () => {
    const days = live([...USUAL, at(90, HOSTILE), at(90, HOSTILE)]);
    expect(days.slice(5).map(({ accepted }) => accepted)).toEqual([false, false]);
    expect(days[6]?.profile.state).toEqual(days[4]?.profile.state);
  });

  it('lets neither coherence nor clarity buy off the lack of the other', () => {
    expect(reasonsAfterUsual(at(0, HOSTILE), at(90))).toEqual(['low-mii', 'low-coherence']);
  });

  it('accepts distress, however sudden', () => {
    const distress = at(180, { ...HOSTILE, isDistressed: true }, [-1, 1]);
    expect(reasonsAfterUsual(distress)).toEqual(['passed']);
  });

  it('re-anchors on the third day alike, and logs it', () => {
    const last = live([...USUAL, at(120, HOSTILE), at(130, HOSTILE), at(125, HOSTILE)]).at(-1);
    expect(last).toMatchObject({ accepted: true, reason: 'changed', adopted: ['5', '6'] });
    expect(closeness(last?.profile.state.worldview ?? [], at(125).triad.worldview)).toBeCloseTo(1);
    expect(last?.profile.anchorings.at(-1)).toEqual({ date: '7', cause: 'changed' });
  });

  it('sees no change in unlike hijacks, in one that returns between usual days, or in orders', () => {
    const [hijack, order] = [at(120, HOSTILE), at(120, { isOrder: true })];
    expect(reasonsAfterUsual(at(90, HOSTILE), at(180, HOSTILE), at(270, HOSTILE))).not.toContain('changed');
    expect(reasonsAfterUsual(hijack, at(0), hijack, at(0), hijack)).not.toContain('changed');
    expect(reasonsAfterUsual(...Array(6).fill(order))).toEqual(Array(6).fill('order'));
    expect(live([order])[0]?.profile).toBeNull();
  });

  it('reports a turn of 2° a day, which no single day shows, until the user confirms it', () => {
    const readings = Array.from({ length: 90 }, (_, day) => at(2 * day));
    const days = live(readings);
    expect(days.every(({ accepted }) => accepted)).toBe(true);
    expect(driftRate(readings.map(({ triad }) => triad.worldview))).toBe(0);
    const creeping = days.map(({ profile }) => creepOf(profile) > GATE.creep);
    expect(creeping.slice(0, 14)).not.toContain(true);
    expect(creeping.slice(25)).not.toContain(false);
    const { profile } = confirmed(days[89]?.profile ?? null, '89', undefined, GATE);
    expect(profile && creepOf(profile)).toBe(0);
  });

  it('seldom takes a few topics that come in any order for creep', () => {
    const random = seededRandom(1);
    const topics = Array.from({ length: 8 }, (_, topic) => {
      const worldview = Array.from({ length: 9 }, (_, axis) =>
        axis === topic || axis === 8 ? Math.SQRT1_2 : 0,
      );
      return at(0, { triad: { ...at(0).triad, worldview } });
    });
    const lives = Array.from({ length: 40 }, () =>
      live(Array.from({ length: 90 }, () => random.pick(topics))),
    );
    const reported = lives.filter((days) => days.some(({ profile }) => creepOf(profile) > GATE.creep));
    expect(reported.length).toBeLessThan(10);
  });

  it('keeps every term in [0, 1] and the drift bounded', () => {
    const axis = fc.double({ min: -1, max: 1, noNaN: true });
    const day = fc.tuple(fc.nat(359), fc.integer({ min: -9, max: 9 }), axis, axis);
    const holds = fc.property(fc.array(day, { minLength: 1, maxLength: 30 }), (days) => {
      const lived = live(days.map(([turn, hostile, ...mood]) => at(turn, { foreign: { hostile } }, mood)));
      for (const { mii, coherence, stability, clarity, profile } of lived) {
        for (const term of [mii, coherence, stability, clarity])
          expect(Math.abs(term - 0.5)).toBeLessThan(0.5 + 1e-9);
        expect(distance(profile.state, profile.anchor.mean)).toBeLessThanOrEqual(4);
        expect(creepOf(profile)).toBeGreaterThanOrEqual(0);
      }
    });
    fc.assert(holds, { seed: 1, numRuns: 50 });
  });
});

describe('the measures', () => {
  it('find V settling at ρσ² / (2 − ρ) under noise', () => {
    const random = seededRandom(1);
    const days = live(Array.from({ length: 4000 }, () => at(0, {}, [random.pick([-1, 1]), 0])));
    const settled = mean(days.slice(20).map(({ profile }) => lyapunov(profile.state, at(0).triad)));
    expect(settled).toBeCloseTo(0.25 / 1.75, 1);
  });

  it('give no information for an unrelated state, and −½ log₂(1 − R²) for a related one', () => {
    const turned = (by: number) =>
      [0, 90, 180, 270].map((turn) => ({ entry: at(turn).triad, state: at(turn + by).triad }));
    expect(information(turned(90))).toBeCloseTo(0);
    expect(information(turned(45))).toBeCloseTo(0.5);
  });
});
