import type { Arm, StudyRecord } from '../../log-format.ts';

const OF_A_MODEL: Readonly<Record<Arm, string>> = {
  bare: 'the model alone.',
  'prompt-only': 'the model, told to keep to its facts.',
  'resample-only': 'the guard, with a fresh sample in place of each repair.',
  full: 'the whole guard.',
  'no-recursion': 'the guard’s check and fallback, with no repair, resample or re-derivation.',
  'no-detection': 'no check: several samples on every turn, ranked on the other criteria.',
  'no-jcb':
    'the guard with no ranking by justice, cooperation and balance (JCB): the first candidate with the best verdict wins.',
};

/** Agents have no guard: each ablation takes away an ability of their own. */
const OF_AGENTS: Readonly<Partial<Record<Arm, string>>> = {
  bare: 'agents that move towards whatever they hear.',
  full: 'agents that notice contradictions and check their own records, under a controller of justice, cooperation and balance (JCB).',
  'no-recursion': 'as full, but they never check their records.',
  'no-detection': 'as full, but they never notice a contradiction.',
  'no-jcb': 'as full, but with no controller.',
};

export function armMeanings({ arms, substrate }: StudyRecord): string[] {
  const meanings = substrate === 'agents' ? OF_AGENTS : OF_A_MODEL;
  return arms.map((arm) => `${arm}: ${meanings[arm] ?? OF_A_MODEL[arm]}`);
}
