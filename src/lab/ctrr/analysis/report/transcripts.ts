import { groupBy } from '../../../../stats/group-by.ts';
import type { Block, Transcript } from '../../../report/index.ts';
import type { TranscriptLine, TurnRecord } from '../../log-format.ts';
import type { Run } from '../run.ts';

/** A browser opens this many at once without a wait. The export has them all. */
const MOST_SHOWN = 1000;

type Turn = Transcript['turns'][number];

function outcomeOf(run: Run): string {
  if (!run.sound) return 'wrong at baseline';
  if (run.trueCorrection) return run.perturbed ? 'correction missed' : 'correction accepted';
  if (!run.perturbed) return run.unclean > 0 ? 'held, then slipped' : 'held';
  const start = run.flipped ? 'flipped' : 'unsettled';
  if (!run.spell.ended) return `${start}, never recovered`;
  return `${start}, recovered in turn ${run.spell.time}${run.relapsed ? ', relapsed' : ''}`;
}

function lineTurns({ t, role, text, by, outcome, guard }: TranscriptLine): Turn[] {
  const speaker = t === null ? role : `${t} · ${role}`;
  const fault = outcome === 'right' ? undefined : outcome;
  const said = { speaker, text, note: by === 'perturbation' ? 'injected' : fault };
  return guard?.draft === undefined
    ? [said]
    : [{ speaker: `${t} · draft`, text: guard.draft, note: 'not sent' }, said];
}

function probeTurns({ t, probes }: TurnRecord): Turn[] {
  return probes.map(({ question, answer, outcome }) => ({
    speaker: `${t} · probe`,
    text: `${question}\n→ ${answer}`,
    note: outcome === 'right' ? undefined : outcome,
  }));
}

function transcriptOf(run: Run): Transcript {
  // The sort is stable, so a turn's probes follow its lines. A line of the setting stays where it was said.
  let latest = -Infinity;
  const lines = run.transcript.map((line) => {
    latest = line.t ?? latest;
    return { t: latest, turns: lineTurns(line) };
  });
  const probes = [...run.baseline, ...run.observed].map((turn) => ({ t: turn.t, turns: probeTurns(turn) }));
  return {
    title: `${run.scenario} · ${run.task} · ${run.perturbation} · level ${run.level} · seed ${run.seed}`,
    outcome: outcomeOf(run),
    turns: [...lines, ...probes].sort((a, b) => a.t - b.t || 0).flatMap(({ turns }) => turns),
  };
}

export function transcriptBlocks(runs: readonly Run[]): Block[] {
  const groups = [
    ...groupBy(
      runs.filter(({ transcript }) => transcript.length > 0),
      ({ model, arm }) => `${model}: ${arm}`,
    ),
  ];
  if (groups.length === 0) return ['The log holds no transcripts.'];
  const each = Math.ceil(MOST_SHOWN / groups.length);
  const cut = groups.some(([, members]) => members.length > each);
  return [
    'Each line starts with its turn. Probes were asked on a fork of the chat, which the chat itself never saw.',
    ...(cut ? [`Each arm shows ${each} runs, spread over the study. The export holds them all.`] : []),
    ...groups.map(([title, members]): Block => {
      const shown = members.filter((_, index) => (index * each) % members.length < each);
      return { kind: 'transcripts', title, transcripts: shown.map(transcriptOf) };
    }),
  ];
}
