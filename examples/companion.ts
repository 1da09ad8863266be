// A companion that asks the day's three questions in its chat, and then talks with the answers in mind.
// Set OPENAI_API_KEY, OPENAI_MODEL and, for another provider, OPENAI_BASE_URL; then:
//   npx tsx examples/companion.ts FOLDER USER
import { createInterface } from 'node:readline';
import OpenAI from 'openai';
import { guardFetch } from 'phaselock/openai';
import { openReflections, questions, reflectFetch, today } from 'phaselock/reflect';

// In a real application the id comes from the sign-in, never from anything that is typed into the chat.
const [data = 'reflections', user = 'me'] = process.argv.slice(2);
const model = process.env.OPENAI_MODEL ?? 'gpt-4.1-mini';
const reflections = await openReflections({ data });
const client = new OpenAI({ fetch: reflectFetch(reflections, user, guardFetch()) });

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const messages: OpenAI.ChatCompletionMessageParam[] = [
  { role: 'system', content: 'You are a warm, brief companion. You are no therapist, and say so if asked.' },
];

/** Says something, and waits for the user. Undefined once they have left. */
async function turn(content: string): Promise<string | undefined> {
  console.log(content);
  const { value } = await lines.next();
  if (value === undefined) return undefined;
  if (!value.trim()) return turn(content);
  messages.push({ role: 'assistant', content }, { role: 'user', content: value });
  return value;
}

async function reflect(date: string): Promise<void> {
  const consent = await turn('May I keep your reflections, and bear them in mind on other days? (yes/no)');
  const agrees = /^\s*y/i.test(consent ?? '');
  await reflections.setOptedIn(user, agrees);
  if (!agrees) return;
  const answers = { worldview: '', mood: '', intent: '' };
  for (const { key, text } of questions()) {
    const answer = await turn(text);
    if (answer === undefined) return;
    answers[key] = answer;
  }
  // Whatever the gate decides, the answers are in this chat, and the reply is to them.
  await reflections.add(user, { ...answers, date });
}

async function reply(): Promise<string> {
  return (await client.chat.completions.create({ model, messages })).choices[0]?.message.content ?? '';
}

const isDue = !(await reflections.has(user, today()));
if (isDue) await reflect(today());
let said = isDue ? await reply() : 'Good to see you again.';
while (await turn(said)) said = await reply();
await reflections.close();
