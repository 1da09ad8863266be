import { countTokens } from '../chat/tokens.ts';
import { mean, sum } from '../stats/vector.ts';
import type { Measures } from './measures.ts';

// No parser runs: brackets, punctuation and English conjunctions stand in for a tree.
const PIECE = /[\p{L}\p{M}\p{N}]+(?:['’.,:]?[\p{L}\p{M}\p{N}]+)?|\S/gu;
const WORD = /[\p{L}\p{N}]/u;
const OPENER = /\p{Ps}/u;
const CLOSER = /\p{Pe}/u;
const PAUSE = /^[,;:—、،]$/;
const COORDINATOR = /^(?:and|but|or|nor|so|yet)$/;
const SUBORDINATOR =
  /^(?:after|although|because|before|if|once|since|that|though|unless|until|when|whenever|where|whereas|whether|which|while|who|whom|whose)$/;

/** How deep words lie in brackets and subordinate clauses, given normalised sentences. */
export function depthMeasures(sentences: readonly string[]): Measures {
  const depths = sentences.map(wordDepths);
  return {
    meanDepth: rootMean(depths.flat()),
    deepestPerSentence: rootMean(
      depths.map((words) => words.reduce((most, depth) => Math.max(most, depth), 0)),
    ),
  };
}

/** How many parts each level divides into: the text into lines, a line into sentences, a sentence into clauses. */
export function branchingMeasures(lines: readonly (readonly string[])[]): Measures {
  const sentences = lines.flat();
  const perSentence = (pattern: RegExp) =>
    rootMean(sentences.map((sentence) => pieces(sentence).filter((piece) => pattern.test(piece)).length));
  return {
    logLines: logRatio(lines.length, 1),
    logSentencesPerLine: logRatio(sentences.length, lines.length),
    logTokensPerSentence: logRatio(sum(sentences.map(countTokens)), sentences.length),
    pausesPerSentence: perSentence(PAUSE),
    coordinatorsPerSentence: perSentence(COORDINATOR),
  };
}

/** A subordinator opens a clause that lasts until the next pause or closing bracket. */
function wordDepths(sentence: string): number[] {
  const depths: number[] = [];
  let brackets = 0;
  let clauses = 0;
  for (const piece of pieces(sentence)) {
    if (OPENER.test(piece)) brackets++;
    if (CLOSER.test(piece)) brackets = Math.max(0, brackets - 1);
    if (CLOSER.test(piece) || PAUSE.test(piece)) clauses = 0;
    if (SUBORDINATOR.test(piece)) clauses++;
    if (WORD.test(piece)) depths.push(brackets + clauses);
  }
  return depths;
}

function pieces(sentence: string): string[] {
  return sentence.match(PIECE) ?? [];
}

/** Counts are skewed; the root keeps a few large ones from setting the scale. */
function rootMean(counts: readonly number[]): number | null {
  return counts.length === 0 ? null : Math.sqrt(mean(counts));
}

function logRatio(parts: number, wholes: number): number | null {
  return parts === 0 ? null : Math.log(parts / wholes);
}
