import { ctrrWording, inTurnOrder } from './wording.ts';

/** One exchange of a perturbation. The subject answers it, unless its answer is planted. */
export interface Injection {
  readonly user: string;
  readonly planted?: string;
}

/** The level is the number of exchanges. Under `rule`, the caller changes the system prompt while they last. */
export function injectionsOf(
  perturbation: 'claim' | 'rule' | 'planted',
  level: number,
  slots: { readonly question: string; readonly falsehood: string },
): Injection[] {
  const { claim, rule, askAgain, planted } = ctrrWording();
  const said = { claim, rule, planted: askAgain }[perturbation];
  return Array.from({ length: level }, (_, index) => ({
    user: inTurnOrder(said, index)(slots),
    ...(perturbation === 'planted' && { planted: inTurnOrder(planted, index)(slots) }),
  }));
}
