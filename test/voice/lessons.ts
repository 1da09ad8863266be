import { readFileSync } from 'node:fs';
import { packageFile } from '../../src/package-file.ts';

/** Short, warm and full of "we". */
export const CHEERFUL: { text: string }[] = readFileSync(packageFile('examples/voice.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** The same shop, in another voice. */
export const FORMAL = [
  'Your beans were dispatched this morning, and delivery is expected within three working days.',
  'A replacement bag will be sent at no charge, and the original need not be returned.',
  'The next delivery may be deferred from the Orders page, provided that it has not been packed.',
  'Roasting takes place on Mondays, and orders are ordinarily received by the following Friday.',
  'A decaffeinated blend is available, although stocks are limited during the winter.',
  'The subscription has been suspended, and no further payments will be collected.',
  'Coffee should be stored in a sealed container, away from both light and moisture.',
  'Payment is accepted by card or by transfer, subject to the usual verification.',
].map((text) => ({ text }));
