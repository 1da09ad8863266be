import type { TopLevelSpec } from 'vega-lite';
import { messageOf, PhaselockError } from '../../errors.ts';
import { printable } from './printable.ts';
import { THEME } from './theme.ts';

/** `name` is for the error. Vega takes a second to load, so only drawing loads it. */
export async function renderSvg(chart: TopLevelSpec, name: string): Promise<string> {
  const [vega, { compile }] = await Promise.all([import('vega'), import('vega-lite')]);
  const problems: unknown[] = [];
  // Vega logs its errors and draws on, which would leave a wrong figure in the report.
  const logger = vega.logger(vega.Error, undefined, (_method, _level, input) => problems.push(...input));
  const refuse = (): Promise<never> => {
    problems.push('a figure cannot load or link to anything');
    return Promise.reject(problems.at(-1));
  };
  const loader = { load: refuse, sanitize: refuse, http: refuse, file: refuse };
  try {
    const { spec } = compile(chart, { config: THEME, logger });
    const view = new vega.View(vega.parse(spec), { renderer: 'none', loader, logger });
    const svg = await view.toSVG().finally(() => view.finalize());
    if (problems.length > 0) throw problems[0];
    return printable(svg);
  } catch (error) {
    throw new PhaselockError('failure', `Cannot draw the figure ${name}: ${messageOf(error)}`, {
      cause: error,
    });
  }
}
