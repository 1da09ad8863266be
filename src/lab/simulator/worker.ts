// What the threads run. It loads no more than a run needs, so that they start quickly.
export { play } from './play.ts';
export { playTrial } from './substrate/trial.ts';
