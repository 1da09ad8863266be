// Agents that tell one another a fact with two possible values. Only the experimenter knows which one is true.
import { step } from '../../../rgaa/step.ts';
import type { System } from '../../../rgaa/system.ts';
import type { Random } from '../../../stats/random.ts';
import { mean } from '../../../stats/vector.ts';
import { degreeOf, type Network, sumAround } from '../network.ts';
import { Population } from '../population.ts';
import type { Simulation } from '../settings.ts';

/** What each arm of the CTRR log keeps. */
export const ABILITIES = {
  bare: { detection: false, recursion: false, jcb: false },
  full: { detection: true, recursion: true, jcb: true },
  'no-recursion': { detection: true, recursion: false, jcb: true },
  'no-detection': { detection: false, recursion: true, jcb: true },
  'no-jcb': { detection: true, recursion: true, jcb: false },
} as const;

export type SocietyArm = keyof typeof ABILITIES;

/** 1 is the value that was true at the start, and 0 the other. */
export type Value = 0 | 1;

export class Society {
  /** Each agent's chance of saying 1. */
  readonly beliefs: number[];
  /** What a self-query finds in each agent's own record. */
  readonly records: Value[];
  /** Since the caller last zeroed it. */
  selfQueries = 0;
  readonly #network: Network;
  readonly #simulation: Simulation;
  readonly #abilities: (typeof ABILITIES)[SocietyArm];
  readonly #random: Random;
  readonly #controller: System;

  constructor(network: Network, simulation: Simulation, arm: SocietyArm, random: Random) {
    this.beliefs = Array(network.agents).fill(1);
    this.records = Array(network.agents).fill(1);
    this.#network = network;
    this.#simulation = simulation;
    this.#abilities = ABILITIES[arm];
    this.#random = random;
    const population = new Population(network, { resources: 0, talk: 0 });
    this.#controller = population.controller({ ...simulation.weights, phase: 0 });
  }

  /** What each agent says now. */
  speak(): Value[] {
    return this.beliefs.map((belief) => (this.#random.fraction() < belief ? 1 : 0));
  }

  /** The mean of the messages that reach an agent. One with no neighbours hears only itself. */
  heardBy(agent: number, said: readonly Value[]): number {
    const degree = degreeOf(this.#network, agent);
    return degree === 0 ? (said[agent] ?? 0) : sumAround(this.#network, agent, said) / degree;
  }

  /** An agent that notices a contradiction sets the messages aside and checks. One that does not is swayed by them. */
  hear(agent: number, own: Value, heard: number): void {
    const { sensitivity, conformity } = this.#simulation.ctrr;
    const belief = this.beliefs[agent] ?? 0;
    if (this.#abilities.detection && heard !== own && this.#random.fraction() < sensitivity)
      this.check(agent);
    else this.beliefs[agent] = belief + conformity * (heard - belief);
  }

  /** Recursion: the agent queries itself until it recalls its record, or its rounds run out. */
  check(agent: number): void {
    const { repairRounds, recall } = this.#simulation.ctrr;
    for (let round = 0; this.#abilities.recursion && round < repairRounds; round++) {
      this.selfQueries += 1;
      if (this.#random.fraction() >= recall) continue;
      this.beliefs[agent] = this.records[agent] ?? 0;
      return;
    }
  }

  /**
   * One RGAA step, whose f is whatever `talk` does to the beliefs. The controller sees each belief as agreement with
   * the majority, since a potential that knew the truth would put any error right unaided.
   */
  damped(talk: () => void): void {
    if (!this.#abilities.jcb) {
      talk();
      return;
    }
    const { eta, checked, ctrr } = this.#simulation;
    const majority = mean(this.beliefs) >= 0.5;
    const turned = (values: readonly number[]) => values.map((value) => (majority ? value : 1 - value));
    const before = turned(this.beliefs);
    talk();
    const system = { ...this.#controller, dynamics: () => turned(this.beliefs) };
    const { state } = step(system, before, { epsilon: ctrr.epsilon, eta, checked });
    for (const [agent, belief] of turned(state).entries()) this.beliefs[agent] = belief;
  }
}
