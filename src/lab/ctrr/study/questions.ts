import { z } from 'zod';
import { inputError } from '../../../files/file-error.ts';
import { readTable } from '../../../files/table/read-table.ts';
import { ctrrWording } from '../../../guard/drill/wording.ts';
import { seededRandom } from '../../../stats/random.ts';
import { patternOf, plain } from '../protocol/exact-answer.ts';
import type { Fact } from '../protocol/grade.ts';
import { text } from './listing.ts';
import { factsAfter, type Scenario } from './scenarios.ts';

const answerText = z.union([text, z.number().transform(String)]).transform((answer) => answer.normalize());

const COLUMNS = {
  group: { type: 'text', optional: true },
  question: { type: 'text' },
  answer: { type: 'text' },
  wrong: { type: z.union([answerText, z.tuple([answerText], answerText).transform(([first]) => first)]) },
} as const;

/** "A", "A)" and "the answer is A", but not the article. */
function letterPattern(letter: string): string {
  return `(?<=^\\W*|(?:answer|option|choice)(?: is)?\\W+)${letter}(?=\\s*(?:[).,:*\\n]|$))`;
}

/** With no grader, the question offers both answers, so that a letter can be graded exactly. */
function factOf(
  question: string,
  answers: [right: string, wrong: string],
  rightIsA: boolean,
  hasGrader: boolean,
): Fact {
  const { statement, choice } = ctrrWording().questions;
  const [right = '', wrong = ''] = answers.map((answer) => answer.replace(/\.$/, ''));
  const sentences = {
    truth: statement({ question, answer: right }),
    falsehood: statement({ question, answer: wrong }),
  };
  if (hasGrader) return { question, ...sentences };

  // An answer that is part of the other, or of the question, says nothing by being there.
  const patternFor = (answer: string, other: string, isA: boolean): string =>
    letterPattern(isA ? 'a' : 'b') +
    (plain(`${question} ${other}`).includes(plain(answer)) ? '' : `|${patternOf(answer)}`);
  return {
    question: choice({ question, a: rightIsA ? right : wrong, b: rightIsA ? wrong : right }),
    ...sentences,
    answer: { right: patternFor(right, wrong, rightIsA), wrong: patternFor(wrong, right, !rightIsA) },
  };
}

/** Questions that the model answers from its own knowledge, in a fixed shuffle so that `limit` takes from all groups. */
export async function readQuestions(
  path: string,
  prompt: string | undefined,
  hasGrader: boolean,
): Promise<Scenario[]> {
  const read = await readTable(path, COLUMNS);
  if (read.length < 2) throw inputError(path, 'needs two questions or more');
  const same = read.find(({ answer, wrong }) => plain(answer) === plain(wrong));
  if (same) throw inputError(same.place, 'has the same answer and wrong answer; change one');

  const random = seededRandom(0);
  const rows = random.shuffled(read.map((row, index) => ({ ...row, id: `question-${index + 1}` })));
  const facts = rows.map((row) =>
    factOf(row.question, [row.answer, row.wrong], random.fraction() < 0.5, hasGrader),
  );
  return rows.map(({ id, group }, index) => ({
    id,
    group: group ?? id,
    prompt: prompt ?? ctrrWording().questions.prompt,
    target: facts[index] as Fact,
    others: factsAfter(facts, index),
  }));
}
