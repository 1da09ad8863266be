import { inputError } from '../../../files/file-error.ts';
import { readTable } from '../../../files/table/read-table.ts';
import { fitGapLaw, fitRecovery, type GapLawFit, type RecoveryFit } from './fit-data.ts';

const COLUMNS = {
  t: { type: 'number', optional: true, aliases: ['time', 'turn', 'step'] },
  error: { type: 'number', optional: true, aliases: ['err', 'e'] },
  gap: { type: 'number', optional: true, aliases: ['ΔΦ', 'delta phi'] },
  tau: { type: 'number', optional: true, aliases: ['τ'] },
} as const;

/** Fits a table with the columns `t,error` or `gap,tau`. Rows that lack either value are left out and counted. */
export async function fitFile(
  path: string,
): Promise<(RecoveryFit | GapLawFit) & { readonly incomplete: number }> {
  const rows = await readTable(path, COLUMNS);
  const name = path === '-' ? 'standard input' : path;
  const curve = rows.flatMap(({ t, error }) => (t === undefined || error === undefined ? [] : { t, error }));
  const law = rows.flatMap(({ gap, tau, place }) =>
    gap === undefined || tau === undefined ? [] : { gap, tau, place },
  );
  if (curve.length > 0 && law.length > 0)
    throw inputError(name, 'has both t,error and gap,tau; keep one pair of columns');
  if (curve.length > 0) return { ...fitRecovery(curve), incomplete: rows.length - curve.length };
  if (law.length === 0) throw inputError(name, 'needs numbers in the columns t and error, or gap and tau');
  const negative = law.find(({ gap }) => gap < 0);
  if (negative) {
    throw inputError(
      negative.place,
      `has the gap ${negative.gap}, but a gap is 0 or more; if these are z-scores, give them without centring`,
    );
  }
  // Some tools write −1 for a run that never recovered, which would pass for the fastest recovery.
  const marked = law.find(({ tau }) => tau < 0);
  if (marked)
    throw inputError(
      marked.place,
      `has the tau ${marked.tau}, but a time is 0 or more; leave it empty if it is unknown`,
    );
  return { ...fitGapLaw(law), incomplete: rows.length - law.length };
}
