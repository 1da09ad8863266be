import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { readLesson } from '../../src/cli/voice/rows.ts';
import { packageFile } from '../../src/package-file.ts';
import { readVoice, type Voice } from '../../src/voice/voice-file.ts';
import { CHEERFUL, FORMAL } from '../voice/lessons.ts';
import { jsonLines, phaselock, scratch } from './run.ts';

const { folder, write } = scratch();
const named = (texts: { text: string }[], voice: string) => texts.map((row) => ({ ...row, voice }));
const rows = write(
  'rows.jsonl',
  jsonLines(...named(CHEERFUL, 'Sunny'), ...named(FORMAL, 'formal'), { text: '', voice: 'formal' }),
);
const voiceFile = join(folder, 'sunny.json');
const config = write('phaselock.yaml', 'voice: sunny.json\n');
const checkerless = write('checkerless.yaml', 'voice: sunny.json\nmodels: { checker: missing }\n');
const linesOf = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

let learned: Awaited<ReturnType<typeof phaselock>>;
beforeAll(async () => {
  learned = await phaselock([
    'voice',
    'learn',
    rows,
    '--voice',
    'sunny',
    '--out',
    voiceFile,
    '--config',
    checkerless,
  ]);
});

it('learns the voice that the config is waiting for, with no checker, and says how well', () => {
  expect(learned).toMatchObject({ status: 0, stderr: '' });
  expect(learned.stdout).toMatch(/20 examples and 8 negatives[\s\S]*outscores a negative \d+%/);
});

it('scores every row in order, an empty one too', async () => {
  const texts = [
    "Yay! We've got gift cards. They're great!",
    '',
    'Gift cards are available upon request, in three values.',
  ];
  const input = jsonLines(...texts.map((text) => ({ text })));
  const { stdout } = await phaselock(['voice', 'score', voiceFile, '-', '--json', '--config', checkerless], {
    input,
  });
  const scores = linesOf(stdout).map(({ score }) => score);
  expect(scores.map(Math.round)).toEqual([1, 0, 0]);
});

it('learns the same voice from CSV and from a folder, and one without negatives', async () => {
  const sides = { Sunny: CHEERFUL, formal: FORMAL };
  const lines = Object.entries(sides).flatMap(([voice, texts]) =>
    texts.map(({ text }, at) => {
      write(`sides/${voice}/${at}.txt`, text);
      return `${voice},"${text.replaceAll('"', '""')}"`;
    }),
  );
  const learn = async (file: string, ...flags: string[]): Promise<Voice> => {
    const out = join(folder, 'again.json');
    expect(await phaselock(['voice', 'learn', file, '--out', out, ...flags])).toMatchObject({ status: 0 });
    return readVoice(out);
  };
  for (const file of [write('rows.csv', ['Voice,Text', ...lines].join('\r\n')), join(folder, 'sides')])
    expect(await learn(file, '--voice', 'sunny')).toEqual(readVoice(voiceFile));
  expect((await learn(join(folder, 'sides/Sunny'))).learning).toMatchObject({ examples: 20, negatives: 0 });
});

it("refuses another encoder's voice", async () => {
  const other = { ...readVoice(voiceFile), encoder: { model: 'other', probe: [1, 0] } };
  expect(await phaselock(['voice', 'score', write('other.json', JSON.stringify(other)), rows])).toMatchObject(
    {
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/other.json was made with the encoder other \(2 dimensions\)/),
    },
  );
});

it('ranks pools for programs, and with reasons for people', async () => {
  const pools = packageFile('examples/pools.jsonl');
  const plain = await phaselock(['rank', pools, '--json']);
  expect(linesOf(plain.stdout)[0]).toMatchObject({ id: 'returns', order: [2, 1, 0] });
  const { stdout } = await phaselock(['rank', pools, '--config', config]);
  expect(stdout).toMatch(/after #2: it answers nothing[\s\S]*after #1: it is flagged/);
  expect(stdout).toMatch(/Pool shipping\n {2}1\. #1 [\s\S]*#0 .*\n.*\n.*further from the voice/);
});

it.each([
  [
    'over a file of another kind',
    ['voice', 'learn', rows, '--voice', 'formal', '--out', rows],
    /is not a voice file/,
  ],
  ['with the arguments swapped', ['voice', 'score', rows, voiceFile], /rows.jsonl: is not a voice/],
  [
    'on an empty pool',
    ['rank', write('none.jsonl', jsonLines({ messages: [], candidates: [] }))],
    /line 1: candidates: is empty/,
  ],
])('stops %s', async (_, args, message) => {
  const before = readFileSync(rows, 'utf8');
  expect(await phaselock(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(readFileSync(rows, 'utf8')).toBe(before);
});

it('takes a folder with a subfolder for each voice', async () => {
  write('texts/warm/1.txt', 'Hi there!');
  write('texts/cold/1.txt', 'Greetings.');
  expect(await readLesson(join(folder, 'texts'), 'warm')).toMatchObject({
    examples: [{ text: 'Hi there!' }],
    negatives: [{ text: 'Greetings.' }],
  });
});

it('takes the spellings of a name for one voice', async () => {
  const lesson = await readLesson(
    write('names.csv', 'text,voice\nA,warm\nB,Warm.\nC,ｗａｒｍ\nD,cold'),
    'warm',
  );
  expect(lesson.negatives).toMatchObject([{ text: 'D' }]);
});

it.each([
  ['text,voice\nHi,a\nHo,b', undefined, /has the voices "a", "b"; choose one with --voice/],
  ['text,voice\nHi,a\nHo,b', 'c', /has no voice "c", only "a", "b"/],
  ['text,voice\nHi,a\nHo,', 'a', /line 3: has no voice/],
  ['{"body": "Hi"}', undefined, /has no text/],
])('names the fault in %j', async (content, voice, message) => {
  await expect(readLesson(write('bad.csv', content), voice)).rejects.toThrow(message);
});
