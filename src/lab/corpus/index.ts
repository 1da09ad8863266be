export { type PlanOptions, readPlan } from './plan.ts';
export { type CorpusText, readCorpus } from './read-corpus.ts';
export { corpusReport } from './report/corpus-report.ts';
export { type CorpusStudy, studyCorpus } from './study.ts';
