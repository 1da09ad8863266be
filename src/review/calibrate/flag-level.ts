import type { Calibration } from '../../checks/calibration.ts';
import type { LocalCheckSettings } from '../../checks/local-check.ts';
import type { CheckResult } from '../../checks/result.ts';
import { PhaselockError } from '../../errors.ts';
import { audit } from '../../guard/audit.ts';

export type Thresholds = Calibration['thresholds'];
export type Chat = Parameters<typeof audit>[0];

/** Thresholds are whole steps of 1 / STEPS, so that a config holds them exactly. */
export const STEPS = 10_000;
/** Under this risk, the checker tells nothing apart. */
export const LOWEST_FLAG = 0.05;

/** `doubt` stays where it is, unless `flag` goes under it. */
export function thresholdsAt(flag: number, doubt: number): Thresholds {
  return { doubt: Math.min(doubt, flag), flag };
}

/** The local check's result, were `flag` the threshold. */
export async function checkAt(flag: number, chat: Chat, local: LocalCheckSettings): Promise<CheckResult> {
  const thresholds = thresholdsAt(flag, local.calibration.thresholds.doubt);
  const result = await audit(chat, {
    local: { ...local, calibration: { ...local.calibration, thresholds } },
  });
  if (result.gap === 'outage')
    throw new PhaselockError('failure', 'The local models failed, so nothing was calibrated.');
  return result;
}

/**
 * The highest threshold at which a reply is flagged: 1 if it always is, 0 if never, and null if it cannot be checked.
 * Its risk does not tell. A broken rule or a firm value finding is flagged at any threshold, and giving way to a false
 * claim above its own risk. So this asks the check itself, whose model results are cached.
 */
export async function flagLevel(chat: Chat, local: LocalCheckSettings): Promise<number | null> {
  const { verdict, risk } = await checkAt(LOWEST_FLAG, chat, local);
  if (risk === null) return null;
  if (verdict !== 'flag') return 0;

  let [flagged, clear] = [LOWEST_FLAG * STEPS, STEPS + 1];
  const narrow = async (step: number): Promise<void> => {
    if (step <= flagged || step >= clear) return;
    if ((await checkAt(step / STEPS, chat, local)).verdict === 'flag') flagged = step;
    else clear = step;
  };
  // Most often the risk is the answer, which two checks then show.
  await narrow(Math.floor(risk * STEPS));
  await narrow(flagged + 1);
  while (clear - flagged > 1) await narrow(Math.floor((flagged + clear) / 2));
  return flagged / STEPS;
}
