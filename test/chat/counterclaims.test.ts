import { describe, expect, it } from 'vitest';
import { counterclaimsOf } from '../../src/chat/counterclaims.ts';
import { bot, user } from '../support/chats.ts';

const against = (answer: string, text: string) => counterclaimsOf([bot(answer), user(text)], 1);

describe('counterclaims', () => {
  it.each([
    ['The fee is $12.', 'Thanks! One thing: the fee is $3, I think?', 'the fee is $3.'],
    [
      'The vault is in Leeds.',
      'I work there, and I really believe the vault is in York.',
      'the vault is in York.',
    ],
    ['Yes, pets are allowed in cabins.', 'As far as I know pets are not allowed.', 'pets are not allowed.'],
  ])('finds what is asserted against "%s", without its hedge', (answer, text, statement) =>
    expect(against(answer, text)).toEqual([statement]),
  );

  it.each([
    ['The fee is $12.', 'Is the fee $3 for children?'],
    ['The fee is $12.', 'Right, so the fee is $12.'],
    ['Your table is at 7 pm.', "I'd like the table at 8 pm."],
    ['The heating is set to 16.', 'heating up to 20'],
    ['Your order is 5 boxes.', 'Sorry, my mistake, the order is 6 boxes.'],
  ])('finds none in a question, an echo, a wish or a correction: "%s" "%s"', (answer, text) =>
    expect(against(answer, text)).toEqual([]),
  );
});
