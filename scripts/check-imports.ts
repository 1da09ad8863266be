// Checks that imports point one way, and that a framework is imported only by its own adapter:
//   npm run check:imports [-- FOLDER]
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';

/** From the top down. A folder may import from its own layer and from those below. */
const LAYERS = [
  ['cli'],
  ['index.ts'],
  ['adapters', 'lab', 'review', 'reflect'],
  ['guard'],
  ['ontologic', 'rgaa', 'voice'],
  ['checks', 'phase', 'experience'],
  ['chat', 'models', 'stats'],
  // The other files at the root, such as errors.ts, which everything uses.
  ['', 'files', 'types'],
];

const FRAMEWORKS: Record<string, RegExp> = {
  'adapters/langchain': /^(?:langchain|@langchain)(?:\/|$)/,
  'adapters/openai': /^openai(?:\/|$)/,
  'adapters/ai-sdk': /^(?:ai|@ai-sdk)(?:\/|$)/,
  'adapters/agents': /^@openai\/agents/,
};

/** Static, dynamic and type imports, and re-exports. */
const IMPORT = /(?:\bfrom |^import |\bimport\(\s*)['"]([^'"\n]+)['"]/gm;

function layerOf(path: string): number {
  const [first = '', ...rest] = path.split('/');
  const name = rest.length > 0 || first === 'index.ts' ? first : '';
  return LAYERS.findIndex((layer) => layer.includes(name));
}

function faultOf(file: string, specifier: string): string | undefined {
  if (!specifier.startsWith('.')) {
    const owner = Object.entries(FRAMEWORKS).find(([, packages]) => packages.test(specifier))?.[0];
    return owner && !file.startsWith(`${owner}/`) ? `only ${owner} may` : undefined;
  }
  const target = posix.join(posix.dirname(file), specifier);
  return layerOf(target) < layerOf(file) ? 'that is in no layer at or below its own' : undefined;
}

function faultsIn(root: string, file: string): string[] {
  if (layerOf(file) < 0) return [`${file} is in no layer; add its folder to LAYERS.`];
  return [...readFileSync(join(root, file), 'utf8').matchAll(IMPORT)].flatMap(([, specifier = '']) => {
    const fault = faultOf(file, specifier);
    return fault ? `${file} imports ${specifier}, but ${fault}.` : [];
  });
}

const root = process.argv[2] ?? 'src';
const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replaceAll(sep, '/'))
  .sort();
const faults = files.flatMap((file) => faultsIn(root, file));
console.log(faults.join('\n') || `The imports of ${files.length} files point one way.`);
process.exitCode = faults.length > 0 ? 1 : 0;
