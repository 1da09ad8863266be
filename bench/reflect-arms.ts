// The ways of keeping a profile that bench/reflect.ts compares, each run over one user's days.
import type { Answers } from '../src/reflect/answers.ts';
import { echoOf } from '../src/reflect/loop/echo.ts';
import { type Gate, gateSchema } from '../src/reflect/loop/options.ts';
import { type Profile, updated } from '../src/reflect/loop/profile.ts';
import { type Step, step } from '../src/reflect/loop/step.ts';
import type { Reading } from '../src/reflect/reading/read.ts';

const FROZEN_AFTER = 7;
const PAPERS_GATE = gateSchema.parse({
  threshold: 0.85,
  weights: { coherence: 1 / 3, stability: 1 / 3, clarity: 1 / 3 },
});

export interface Arm {
  readonly name: string;
  readonly step: (profile: Profile | null, date: string, reading: Reading) => Step;
  /** An ablation replaces one answer by something that adds nothing to the other two. */
  readonly unasked?: (answers: Answers) => Partial<Answers>;
}

function acceptingIf(gate: Gate, accepts: (profile: Profile, mii: number) => boolean): Arm['step'] {
  return (profile, date, reading) => {
    if (!profile) return step(profile, date, reading, gate);
    const echo = echoOf(reading, profile, gate);
    const accepted = accepts(profile, echo.mii);
    const next = accepted ? updated(profile, { ...reading, date }, echo.coherence, gate.rate) : profile;
    return { ...echo, accepted, reason: accepted ? 'passed' : 'low-mii', profile: next, adopted: [] };
  };
}

export function gatedArm(name: string, gate: Gate, unasked?: Arm['unasked']): Arm {
  return { name, unasked, step: (profile, date, reading) => step(profile, date, reading, gate) };
}

export function armsOf(gate: Gate): Arm[] {
  return [
    gatedArm('gated', gate),
    { name: 'ungated', step: acceptingIf(gate, () => true) },
    {
      name: 'τ = 0.85, equal weights',
      step: acceptingIf(PAPERS_GATE, (_, mii) => mii >= PAPERS_GATE.threshold),
    },
    { name: 'frozen after a week', step: acceptingIf(gate, ({ days }) => days < FROZEN_AFTER) },
    gatedArm('no worldview', gate, ({ intent }) => ({ worldview: intent })),
    gatedArm('no mood', gate, () => ({ mood: 'the usual' })),
    gatedArm('no intent', gate, ({ worldview }) => ({ intent: worldview })),
  ];
}
