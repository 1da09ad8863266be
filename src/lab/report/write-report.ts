import { createHash } from 'node:crypto';
import { html, raw } from 'hono/html';
import { type FileKind, writeAtomically } from '../../files/write-atomically.ts';
import { blockHtml } from './blocks.ts';
import type { Report } from './content.ts';
import { printable } from './printable.ts';
import { STYLE } from './style.ts';

const GENERATOR = '<meta name="generator" content="phaselock">';

/** For `checkReplaceable(path, REPORT_FILE)`, to refuse a bad path before a long run. */
export const REPORT_FILE: FileKind = {
  kind: 'a phaselock report',
  recognises: (opening) => opening.includes(GENERATOR),
};

async function pageOf({ title, subtitle, conclusions, sections }: Report): Promise<string> {
  const counts = { table: 0, figure: 0 };
  const sectionsHtml = [];
  for (const [index, section] of sections.entries()) {
    const blocks = [];
    for (const block of section.blocks) blocks.push(await blockHtml(block, counts));
    sectionsHtml.push(
      html`<section><h2 id="section-${index + 1}">${section.title}</h2>\n${blocks}</section>\n`,
    );
  }
  const links = sections.map((section, index) => html`<a href="#section-${index + 1}">${section.title}</a>`);
  const styleHash = createHash('sha256').update(STYLE).digest('base64');

  const page = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${raw(GENERATOR)}
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleHash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${raw(STYLE)}</style>
</head>
<body>
<header><h1>${title}</h1>${subtitle && html`<p>${subtitle}</p>`}</header>
<main>
<section class="conclusions"><h2>Conclusions</h2><ul>${conclusions.map((each) => html`<li>${each}</li>`)}</ul></section>
${links.length > 2 && html`<nav aria-label="Sections">${links}</nav>`}
${sectionsHtml}</main>
</body>
</html>
`;
  return printable(page.toString());
}

/** Writes one HTML file that needs no network and runs no script. It replaces only an earlier report. */
export async function writeReport(path: string, report: Report): Promise<void> {
  await writeAtomically(path, await pageOf(report), { ...REPORT_FILE, ownerOnly: report.ownerOnly });
}
