import { distanceBetween, type Run, type RunOptions, run } from './run.ts';
import { NotFinite, type State, type System } from './system.ts';

export interface Basin {
  /** Where its runs came to rest. A start that lies exactly on an unstable point rests there too. */
  readonly attractor: State;
  readonly potential: number;
  readonly starts: State[];
  /** Its starts from which the potential never rose, so that it served as a Lyapunov function. */
  readonly descending: State[];
}

export interface BasinScan {
  /** The largest first. */
  readonly basins: readonly Basin[];
  /** Starts that diverged, or were still moving when the steps ran out. */
  readonly unsettled: readonly State[];
}

interface ScanOptions extends RunOptions {
  /** Resting points closer than this in every coordinate are one attractor: 0.001 by default. */
  readonly resolution?: number;
}

function restOf(system: System, start: State, options: RunOptions): Run | undefined {
  try {
    const ended = run(system, start, options);
    return ended.settled ? ended : undefined;
  } catch (error) {
    if (error instanceof NotFinite) return undefined;
    throw error;
  }
}

/** Follows the update from each start. Unless `checked` is set, that is the paper's own, which may diverge. */
export function scanBasins(system: System, starts: readonly State[], options: ScanOptions): BasinScan {
  const { resolution = 1e-3, checked = false, ...rest } = options;
  const basins: Basin[] = [];
  const unsettled: State[] = [];
  for (const start of starts) {
    const ended = restOf(system, start, { ...rest, checked });
    if (!ended) {
      unsettled.push(start);
      continue;
    }
    let basin = basins.find(({ attractor }) => distanceBetween(attractor, ended.state) < resolution);
    if (!basin) {
      basin = { attractor: ended.state, potential: ended.potential, starts: [], descending: [] };
      basins.push(basin);
    }
    basin.starts.push(start);
    if (ended.rises === 0) basin.descending.push(start);
  }
  return { basins: basins.sort((a, b) => b.starts.length - a.starts.length), unsettled };
}
