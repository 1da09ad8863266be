import { readFileSync } from 'node:fs';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { messageOf, PhaselockError } from '../../errors.ts';
import { packageFile } from '../../package-file.ts';
import { parseWith } from '../../read-yaml.ts';
import type { Desk } from './desk.ts';
import { fence, strictHeaders } from './fence.ts';
import { problemPage } from './html/layout.ts';
import { listLink, turnLink } from './html/links.ts';
import { listPage } from './html/list.ts';
import { overviewPage } from './html/overview.ts';
import { turnPage } from './html/turn.ts';
import { recordFor, saveLabel, undoLabel, viewSchema } from './labelling.ts';
import { PERIODS, type Period } from './trends.ts';

const ASSETS = { 'page.js': 'text/javascript', 'page.css': 'text/css', 'icon.svg': 'image/svg+xml' };
const LONGEST_FORM = 16_384;

const querySchema = z.object({
  view: viewSchema,
  period: z.enum(Object.keys(PERIODS) as Period[]).default('all'),
  id: z.string().optional(),
  finding: z.coerce.number().int().nonnegative().optional(),
});

const queryOf = (query: unknown): z.infer<typeof querySchema> => parseWith(querySchema, query, 'The address');

/** The page, under `/TOKEN/`. Its links are all relative, so that none has to name the token. */
export function createApp(desk: Desk, token: string): Hono {
  const page = new Hono();
  for (const [name, type] of Object.entries(ASSETS)) {
    const text = readFileSync(packageFile(`assets/review/${name}`), 'utf8');
    page.get(`/${name}`, (c) => c.body(text, 200, { 'content-type': `${type}; charset=utf-8` }));
  }

  let readProblem = '';
  page.use(bodyLimit({ maxSize: LONGEST_FORM }), async (_, next) => {
    // What has been read, and what has been labelled, can still be shown while the log is away.
    readProblem = await desk.index.catchUp().then(() => '', messageOf);
    await next();
  });
  page.get('/state', (c) => {
    const { turns } = desk.index;
    return c.json({ stamp: `${turns.length} ${turns.at(-1)?.id}`, problem: readProblem });
  });
  page.get('/overview', (c) => c.html(overviewPage(desk, queryOf(c.req.query()).period)));
  page.get('/turns', async (c) => {
    const { view, id } = queryOf(c.req.query());
    return c.html(await listPage(desk, view, id));
  });
  page.get('/turn', async (c) => {
    const { view, id, finding } = queryOf(c.req.query());
    if (id !== undefined) return c.html(turnPage(desk, await recordFor(desk, id), view, finding));
    const [first] = desk.idsIn(view);
    return c.redirect(first === undefined ? listLink(view) : turnLink(first, view));
  });
  page.post('/label', async (c) => c.redirect(await saveLabel(desk, await c.req.parseBody()), 303));
  page.post('/undo', async (c) => c.redirect(await undoLabel(desk, await c.req.parseBody()), 303));

  return new Hono()
    .use(strictHeaders, fence(token))
    .on('GET', [`/${token}`, `/${token}/`], (c) => c.redirect(`/${token}/overview`))
    .route(`/${token}`, page)
    .onError((error, c) => {
      if ('getResponse' in error) return error.getResponse();
      const isInput = error instanceof PhaselockError && error.fault === 'input';
      const title = c.req.method === 'POST' ? 'Nothing was saved' : 'Cannot show this';
      return c.html(problemPage(desk, title, error.message), isInput ? 400 : 500);
    });
}
