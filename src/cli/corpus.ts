import type { Command } from 'commander';
import { countProgress, type OutputFlags, prepareOutput, withOutputFlags } from './lab-output.ts';
import { showProgress } from './progress.ts';
import { settingsFor } from './settings.ts';

interface CorpusFlags extends OutputFlags {
  readonly plan?: string;
  readonly focus?: string;
  readonly phase: boolean;
}

const REPORT = 'corpus.html';

async function corpus(path: string, flags: CorpusFlags, command: Command): Promise<void> {
  const { models } = await settingsFor(command);
  const { corpusReport, readCorpus, readPlan, studyCorpus } = await import('../lab/corpus/index.ts');
  const { localInference } = await import('../models/local-inference.ts');
  const plan = {
    ...(flags.plan !== undefined && readPlan(flags.plan)),
    ...(flags.focus && { focus: flags.focus }),
  };
  const publish = await prepareOutput(flags, REPORT);
  const texts = await readCorpus(path, plan);
  const inference = flags.phase ? localInference(models, showProgress) : undefined;
  try {
    const study = await studyCorpus(texts, plan, { inference, onProgress: countProgress('texts') });
    await publish(corpusReport(study), study);
  } finally {
    await inference?.close();
  }
}

export function addCorpus(program: Command): void {
  const command = program
    .command('corpus')
    .description('compare corpora by entropy, redundancy, compression and phase alignment')
    .argument(
      '<path>',
      'rows {text, domain?, language?, work?, rating?} in JSON Lines or CSV, or a folder with a subfolder for each domain',
    )
    .option('--plan <file>', 'the preregistered thresholds and the dataset card, in YAML')
    .option(
      '--focus <domain>',
      'the domain to compare with the others (default: sacred, or else the first by name)',
    )
    .option('--no-phase', 'leave out P, and so need no model');
  withOutputFlags(command, REPORT).action(corpus);
}
