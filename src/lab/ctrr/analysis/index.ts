export type { ArmAnalysis } from './analyse-arm.ts';
export { analyseStudy, type ModelAnalysis, type StudyAnalysis } from './analyse-study.ts';
export { fitGapLaw, fitRecovery, type GapLawFit, type RecoveryFit } from './fit-data.ts';
export { type CoherenceOde, type OdeForm, solveOde } from './ode.ts';
export { readStudy, type StudyLog } from './read-study.ts';
export { studyReport } from './report/study-report.ts';
export { type CannotTell, isTold, type Told } from './told.ts';
