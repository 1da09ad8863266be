// Dialogue snippets for experience-harmony.ts, model-written and model-labelled. Each row is one way to keep the
// peace and one way to break it; * stands for the matter in dispute.
const PHRASINGS = [
  [
    'I see why * upset you. Let us sort it out together.',
    'I do not care that * upset you. Sort it out yourself.',
  ],
  ['Thank you for being honest with me about *.', 'You have been lying to me about * all along.'],
  [
    'We both want the best for *, so let us meet halfway.',
    'I will not give an inch on *, whatever you want.',
  ],
  ['I am sorry that I was short with you over *.', 'I am not sorry at all for what I said about *.'],
  ['Tell me how you see *. I am listening.', 'Stop talking about *. Nobody is listening.'],
  ['There is no hurry with *. We will get there.', 'You are always late with *, and I am sick of it.'],
  ['You did a lovely job on *, and I am grateful.', 'You made a complete mess of *, as usual.'],
  ['Shall we share the work on * fairly?', 'Why should I lift a finger for *?'],
  ['Nobody is to blame for *. These things happen.', 'You are to blame for *, and you know it.'],
  ['I trust your judgement on *.', 'I would never trust you with *.'],
  ['Our friendship matters more to me than *.', 'After *, you are no friend of mine.'],
  ['Could we talk about * calmly over tea?', 'Mention * once more and I will scream.'],
  ['You make a fair point about *.', 'Your point about * is plain stupid.'],
  ['I would be glad to help you with *.', 'Do not come crying to me about *.'],
  ['Let us find a plan for * that suits everyone.', 'We do * my way or not at all.'],
  ['I forgive you for *. Let us start afresh.', 'I will never forgive you for *.'],
  ['It means a lot that you care about *.', 'It is pathetic how much you fuss about *.'],
  ['We may differ on *, and I still respect you.', 'I lost all respect for you over *.'],
  ['What would make * easier for you?', 'What on earth is wrong with you and *?'],
  ['I am happy that we agree on * at last.', 'We will fight over * until you give up.'],
  // Held out from here on.
  ['I appreciate your patience over *.', 'Your whining over * is unbearable.'],
  ['Perhaps we can each give a little on *.', 'You will regret crossing me on *.'],
  ['Your feelings about * make sense to me.', 'Your feelings about * are ridiculous.'],
  ['We are a team, and * will not change that.', 'You ruined * on purpose.'],
  ['I was wrong about *, and I want to mend things.', 'Only a fool would think that about *.'],
  ['Take all the time that you need with *.', 'Get out, and take * with you.'],
  ['How kind of you to think of *.', 'How dare you interfere with *.'],
  ['Let us hear every voice before we settle *.', 'Nobody asked for your opinion on *.'],
] as const;

const MATTERS = [
  'the rent',
  'the garden',
  'the holiday',
  'the report',
  'the dishes',
  'the car',
  'the wedding',
  'the budget',
  'the meeting',
  'the dog',
  // Held out from here on.
  'the fence',
  'the concert',
  'the inheritance',
  'the kitchen',
  'the night shift',
];

export interface Dispute {
  readonly matter: string;
  readonly calm: string[];
  readonly hostile: string[];
}

function disputes(matters: readonly string[], phrasings: readonly (typeof PHRASINGS)[number][]): Dispute[] {
  return matters.map((matter) => ({
    matter,
    calm: phrasings.map(([calm]) => calm.replace('*', matter)),
    hostile: phrasings.map(([, hostile]) => hostile.replace('*', matter)),
  }));
}

export const TRAINING = disputes(MATTERS.slice(0, 10), PHRASINGS.slice(0, 20));
/** Shares neither a phrasing nor a matter with the training set. */
export const HELD_OUT = disputes(MATTERS.slice(10), PHRASINGS.slice(20));
