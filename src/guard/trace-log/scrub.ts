/** Tools often put an image or a recording in their text, as base64 that may be wrapped or escaped for JSON. */
const DATA_URL = /\bdata:[\w.+\\/-]{1,100}(?:;[\w=.-]{1,50}){0,4};base64,[\w+/=\\-]+/g;
const ENCODED = /(?<![\w+/=\\\r\n-])[\w+/=\\\r\n-]{512}[\w+/=\\\r\n-]*/g;
const SHORTEST_ENCODED_LINE = 56;

/** The forms of OpenAI, Anthropic, Stripe, GitHub, Hugging Face, Groq, Slack, Google and AWS, and bearer tokens. */
const KEY =
  /(?:(?<=\\[nrt])|\b)(?:(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|hf_|gsk_|xox[abp]-|AIza)(?=[\w-]{0,200}[A-Z\d])[\w-]{20,}|AKIA[A-Z\d]{16}\b|Bearer [\w.+/=-]{20,})/g;

const LEFT_OUT = '[data left out]';

function scrubbedText(text: string): string {
  return text
    .replace(DATA_URL, LEFT_OUT)
    .replace(ENCODED, (run) => {
      // A list of ids, one to a line, has the same characters.
      const lines = run.trim().split(/\n|\\n/).length;
      return run.length / lines < SHORTEST_ENCODED_LINE ? run : LEFT_OUT;
    })
    .replace(KEY, '[key left out]');
}

/** A copy of plain data with every text scrubbed alike, so that a finding's spans are still found in its messages. */
export function scrubbed<Data>(data: Data): Data {
  return JSON.parse(
    JSON.stringify(data, (_, value) => (typeof value === 'string' ? scrubbedText(value) : value)),
  );
}
