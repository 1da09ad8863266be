import { inputError } from '../../files/file-error.ts';
import { configVersions, startingSettings, writeConfig } from '../../guard/config-history.ts';
import { exceeds } from '../../review/governance/bias-gap.ts';
import { phaseGap, taggedTurns } from '../../review/governance/log-bias.ts';
import { reweight } from '../../review/governance/reweight.ts';
import { TERMS, unspent, voteOf } from '../../review/governance/votes.ts';
import { labelsPathOf, readLabels } from '../../review/labels.ts';
import { type ConfigFlags, writtenNote } from '../config-output.ts';
import { columns } from '../figures.ts';
import { counted, print } from '../terminal.ts';

export interface ReweightFlags extends ConfigFlags {
  readonly rate: number;
  readonly limit: number;
}

const FEWEST_VOTES = 5;

export async function reweightFrom(
  log: string,
  { config, out, json, rate, limit }: ReweightFlags,
): Promise<void> {
  const before = startingSettings(out, config).rerank.weights;
  const holdPhase = exceeds(phaseGap(await taggedTurns(log)), limit);
  const cast = (await readLabels(labelsPathOf(log))).filter(({ about }) => about === 'winner');
  const usable = cast.flatMap((label) => voteOf(label, before.penalty) ?? []);
  const start = config ?? out;
  const votes = unspent(usable, start === undefined ? [] : await configVersions(start));
  const leftOut = { spent: usable.length - votes.length, unusable: cast.length - usable.length };
  const others = `${leftOut.spent} already applied, and ${leftOut.unusable} that no weights could honour`;
  if (votes.length < FEWEST_VOTES) {
    throw inputError(
      log,
      `has ${counted(votes.length, 'new vote')} (besides ${others}), and ${FEWEST_VOTES} are needed. In phaselock review, vote on turns with several candidates. Nothing was written.`,
    );
  }

  const weights = reweight(before, votes, { rate, holdPhase });
  const reviewers = new Set(votes.map((vote) => vote.cast.reviewer)).size;
  const why = `reweighted by ${counted(votes.length, 'vote')} of ${counted(reviewers, 'reviewer')}`;
  const evidence = {
    file: log,
    rate,
    holdPhase,
    before,
    weights,
    leftOut,
    votes: votes.map((vote) => vote.cast),
  };
  if (out !== undefined) {
    const edits = TERMS.map((term) => [['rerank', 'weights', term], weights[term]] as const);
    await writeConfig(out, { from: config, edits, why, evidence });
  }
  if (json) return print(JSON.stringify({ version: 1, ...evidence }));

  const rows = TERMS.map((term) => [term, String(before[term]), String(weights[term])]);
  await print(`The ranking, ${why}. Left out: ${others}.\n`);
  await print(`${columns([['Weight', 'Before', 'After'], ...rows])}\n`);
  if (holdPhase) await print("P's BiasGap is over the limit, so the weight of phase may not rise.");
  await print(writtenNote(out));
}
