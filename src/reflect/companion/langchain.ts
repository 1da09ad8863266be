import { type ChatUser, type Recaller, withNotes, withState } from './notes.ts';

/** What a LangChain run was started with. Neither part can be set from the chat. */
export interface Runtime {
  readonly context?: unknown;
  readonly configurable?: Readonly<Record<string, unknown>>;
}

interface AgentRequest {
  readonly messages: readonly unknown[];
  readonly runtime: Runtime;
  readonly modelSettings?: Readonly<Record<string, unknown>>;
}

/** Gives an agent's model and guard the state of the user whom `userOf` names. List it before `phaselockMiddleware`. */
export function reflectMiddleware(reflections: Recaller, userOf: (runtime: Runtime) => ChatUser) {
  return {
    name: 'phaselock-reflect',
    // What a middleware hands to the model never enters the agent's state or checkpoints.
    wrapModelCall<Request extends AgentRequest, Response>(
      request: Request,
      handler: (request: Request) => Response | Promise<Response>,
    ): Promise<Response> {
      return withState(reflections, userOf(request.runtime), async (notes) => {
        const { previous_response_id, conversation } = request.modelSettings ?? {};
        if (notes.length === 0 || previous_response_id || conversation) return handler(request);
        // Loaded only here, since LangChain is an optional peer.
        const { toLangChain } = await import('../../adapters/langchain/messages.ts');
        const added = notes.flatMap((text) => toLangChain({ role: 'user', text }));
        return handler({ ...request, messages: withNotes(request.messages, added) });
      });
    },
  };
}
