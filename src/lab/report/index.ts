// The report kit. Describe a `Report` (see content.ts), then `writeReport` it and, if asked, `exportReport` it.
export { barChart } from './charts/bars.ts';
export { lineChart, scatterChart, stepChart } from './charts/curves.ts';
export { histogram } from './charts/histogram.ts';
export type { Point } from './charts/plot.ts';
export type { Block, Cell, Chart, Figure, Report, Section, Table, Transcript } from './content.ts';
export { exportReport } from './export-report.ts';
export { CANNOT_TELL, formatEstimate, formatNumber, formatP, listed } from './format.ts';
export { REPORT_FILE, writeReport } from './write-report.ts';
