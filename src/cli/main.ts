#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { messageOf, PhaselockError } from '../errors.ts';
import { packageFile } from '../package-file.ts';
import { addCalibrate } from './calibrate/command.ts';
import { addCheck } from './check/command.ts';
import { addCorpus } from './corpus.ts';
import { addCtrr } from './ctrr/command.ts';
import { addDemo } from './demo/command.ts';
import { EXIT } from './exit-status.ts';
import { addGovernance } from './governance/command.ts';
import { addModels } from './models.ts';
import { addRank } from './rank/command.ts';
import { addReflect } from './reflect/command.ts';
import { addReview } from './review.ts';
import { addServeCommand } from './serve.ts';
import { addSimulate } from './simulate.ts';
import { complain } from './terminal.ts';
import { addVoice } from './voice/command.ts';

const { description, version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));

// A command reads --config with `settingsFor(command)`, and imports what is slow to load inside its action.
const program = new Command('phaselock')
  .description(description)
  .version(version)
  .option('--config <file>', 'a phaselock.yaml')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

addDemo(program);
addCheck(program);
addRank(program);
addVoice(program);
addServeCommand(program);
addReview(program);
addCalibrate(program);
addGovernance(program);
addCtrr(program);
addSimulate(program);
addCorpus(program);
addReflect(program);
addModels(program);

// Whoever closed the pipe, as `head` does, has read all that they want.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  complain(`Cannot write the output (${error.message}).`);
  process.exit(EXIT.failure);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.input;
  } else {
    complain(messageOf(error));
    process.exitCode = EXIT[error instanceof PhaselockError ? error.fault : 'failure'];
  }
}
