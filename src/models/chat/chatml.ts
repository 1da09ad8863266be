import type { Message } from '../../chat/message.ts';

/** The same layout as `promptTokens`, for servers that read it from the GGUF file. */
export const CHAT_TEMPLATE =
  '{% for message in messages %}{{ "<|im_start|>" + message.role + "\\n" + message.content + "<|im_end|>\\n" }}{% endfor %}' +
  '{% if add_generation_prompt %}{{ "<|im_start|>assistant\\n" }}{% endif %}';

/** Control tokens are read only in the frame, so that a message cannot end its turn or open another. */
export function promptTokens<Token>(
  messages: readonly Message[],
  tokenize: (text: string, readControlTokens: boolean) => Token[],
): Token[] {
  // Shown a call as its own words, so small a model answers by copying it. The result says enough.
  const turns = messages
    .filter(({ text, toolCalls }) => text || !toolCalls)
    .flatMap((message) => [
      tokenize('<|im_start|>', true),
      tokenize(turnText(message), false),
      tokenize('<|im_end|>\n', true),
    ]);
  return [...turns, tokenize('<|im_start|>assistant\n', true)].flat();
}

/** These models know no tool role. */
function turnText({ role, text }: Message): string {
  return role === 'tool' ? `user\nTool result: ${text}` : `${role}\n${text}`;
}
