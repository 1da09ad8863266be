export type { Message, Role, ToolCall } from './chat/message.ts';
export type { Model, ModelRequest, Piece, Purpose, Reply, Tags, Traits, Usage } from './chat/model.ts';
export { fromOpenAIMessages } from './chat/openai-messages.ts';
export type { CheckResult, Finding, Gap, Verdict } from './checks/result.ts';
export type { Rule } from './checks/rules.ts';
export { silencingRule } from './checks/silencing.ts';
export { PhaselockError } from './errors.ts';
export type { Alarm } from './guard/alarm/options.ts';
export { type AuditedChat, auditReply } from './guard/audit.ts';
export { budgeted } from './guard/budgeted.ts';
export { checked } from './guard/checked.ts';
export { drilling } from './guard/drill/drilling.ts';
export { createGuard, type Guard, Overloaded } from './guard/guard.ts';
export { judged } from './guard/judged.ts';
export { type GuardOptions, loadConfig, type Settings, settingsOf } from './guard/options.ts';
export { rederiving } from './guard/rederiving.ts';
export { repairing } from './guard/repairing.ts';
export { withTags } from './guard/tags.ts';
export type { CallTrace, CandidateTrace, DrillTrace, Trace } from './guard/trace.ts';
export type { TraceRecord } from './guard/trace-log/format.ts';
export { readTraces } from './guard/trace-log/read.ts';
export { traced } from './guard/traced.ts';
export {
  compose,
  type GuardModel,
  type GuardReply,
  type GuardRequest,
  type Middleware,
} from './guard/turn.ts';
export { withholding } from './guard/withholding.ts';
export { localModel } from './models/local-chat.ts';
export { remoteModel } from './models/remote-chat.ts';
export { type Commitment, type Ledger, ledgerOf } from './ontologic/ledger.ts';
export { textMetrics } from './phase/text-metrics.ts';
