export type { TurnSummary } from '../shared/wrapped-turn.ts';
export { guardChatModel } from './guarded-model.ts';
export { phaselockMiddleware } from './middleware.ts';
