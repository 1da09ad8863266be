import type { Command } from 'commander';
import type { GapLawFit, RecoveryFit } from '../../lab/ctrr/analysis/fit-data.ts';
import { formatEstimate, formatNumber, formatP } from '../../lab/report/format.ts';
import { settingsFor } from '../settings.ts';
import { counted, print } from '../terminal.ts';

export function addCtrrFit(ctrr: Command): void {
  ctrr
    .command('fit')
    .description('fit data from elsewhere: a recovery curve, or τ against 1/gap')
    .argument('<file>', 'a table with the columns t,error or gap,tau; - is standard input')
    .option('--json', 'print one JSON object')
    .action(async (path: string, { json }: { json?: boolean }, command: Command) => {
      await settingsFor(command);
      const { fitFile } = await import('../../lab/ctrr/analysis/fit-file.ts');
      const fit = await fitFile(path);
      if (fit.incomplete > 0)
        console.error(`Left out ${counted(fit.incomplete, 'row')} with a value missing.`);
      await print(json ? JSON.stringify(fit) : linesOf(fit).join('\n'));
    });
}

const shown = (value: number, [low, high]: readonly number[]): string => formatEstimate({ value, low, high });

function linesOf(fit: RecoveryFit | GapLawFit): string[] {
  if ('cannotTell' in fit) return [`Cannot tell: ${fit.cannotTell}.`];
  const quality = `R²         ${formatNumber(fit.r2, { decimals: 3 })}`;
  if ('slope' in fit) {
    return [
      `τ = intercept + slope / gap, over ${counted(fit.n, 'row')}, with 95% intervals`,
      `slope      ${shown(fit.slope, fit.slopeInterval)}`,
      `intercept  ${shown(fit.intercept, fit.interceptInterval)}`,
      quality,
      `p          ${formatP(fit.p)}`,
      ...(fit.zeroGaps > 0 ? [`Left out ${counted(fit.zeroGaps, 'row')} with a gap of 0.`] : []),
    ];
  }
  const better = fit.betterModel === 'stretched' && fit.stretched;
  return [
    `error = floor + amplitude · exp(−t/τ), over ${counted(fit.n, 'row')}, with 95% intervals`,
    `τ          ${shown(fit.tau, fit.tauInterval)}`,
    `floor      ${shown(fit.floor, fit.floorInterval)}`,
    `amplitude  ${formatNumber(fit.amplitude)} at t = ${fit.origin}`,
    quality,
    ...(better
      ? [
          `A stretched exponential fits better: τ ${shown(better.tau, better.tauInterval)}, β ${shown(better.beta, better.betaInterval)}.`,
        ]
      : []),
  ];
}
