import { type Fault, messageOf, PhaselockError } from '../../errors.ts';
import { type Auditor, auditJudge } from '../../guard/audit.ts';
import { localCheckSettings } from '../../guard/checked.ts';
import type { Settings } from '../../guard/options.ts';
import { log } from '../../log.ts';
import type { Inference } from '../../models/inference.ts';
import { showProgress } from '../progress.ts';
import { complain } from '../terminal.ts';

const KEY_VARIABLE = 'PHASELOCK_JUDGE_KEY';

export interface JudgeFlags {
  readonly judge?: string;
  readonly judgeModel?: string;
}

function judgeNamed(flags: JudgeFlags, { judge }: Settings): Settings['judge'] {
  const configured = typeof judge === 'object' ? judge : undefined;
  const url = flags.judge ?? configured?.url;
  if (!url) {
    if (flags.judgeModel) throw new PhaselockError('input', '--judge-model needs a judge; add --judge URL.');
    return false;
  }
  // The config's key is for the config's service, and must not go to another.
  const same = configured && new URL(configured.url).origin === new URL(url).origin ? configured : undefined;
  return {
    url,
    model: flags.judgeModel ?? same?.model,
    apiKeyEnv: process.env[KEY_VARIABLE] ? KEY_VARIABLE : same?.apiKeyEnv,
  };
}

/** The check carries on when a model fails. This auditor also says why, once, and tells `onFault`. */
export function auditorFor(settings: Settings, flags: JudgeFlags, onFault: (fault: Fault) => void): Auditor {
  const told = new Set<string>();
  const watched = <T>(consequence: string, work: Promise<T>): Promise<T> =>
    work.catch((error) => {
      onFault(error instanceof PhaselockError ? error.fault : 'failure');
      if (!told.has(consequence)) complain(`${messageOf(error)} ${consequence}`);
      told.add(consequence);
      // The log would say the same again for every reply.
      if (!process.env.PHASELOCK_LOG) log().level = 'silent';
      throw error;
    });

  const local = localCheckSettings(settings, showProgress);
  const outage = 'Replies that need the local models are left unchecked.';
  const inference: Inference = {
    ready: () => watched(outage, local.inference.ready()),
    classify: (...call) => watched(outage, local.inference.classify(...call)),
    embed: (...call) => watched(outage, local.inference.embed(...call)),
  };
  const judge = auditJudge({ ...settings, judge: judgeNamed(flags, settings) });
  return {
    local: { ...local, inference },
    judge:
      judge && ((request) => watched('Where the judge fails, the local verdict stands.', judge(request))),
  };
}
