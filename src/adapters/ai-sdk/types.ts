import type { LanguageModelMiddleware } from 'ai';

// Read off the middleware type, so that they follow whichever version of `ai` is installed.
type Wrap = NonNullable<LanguageModelMiddleware['wrapGenerate']>;

export type LanguageModel = Parameters<Wrap>[0]['model'];
export type Params = Parameters<Wrap>[0]['params'];
export type PromptMessage = Params['prompt'][number];
export type Metadata = NonNullable<Params['providerOptions']>;
export type Result = Awaited<ReturnType<Wrap>>;
export type Content = Result['content'][number];
export type StreamResult = Awaited<ReturnType<LanguageModel['doStream']>>;
export type Part = StreamResult['stream'] extends ReadableStream<infer Each> ? Each : never;
