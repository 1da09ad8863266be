export const STYLE = `
:root { color-scheme: light dark; --ink: #1c2128; --soft: #57606a; --paper: #fff; --panel: #f4f6f9; --line: #d5dae1;
  --accent: #0063a0; --mark: #fdf1dc; --marked: #8a4b00 }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #e4e8ee; --soft: #a3adba; --paper: #14171c; --panel: #1e232b; --line: #39414d;
    --accent: #6cbcf0; --mark: #382c16; --marked: #f2bd6b }
}
* { box-sizing: border-box }
body { max-width: 52rem; margin: 0 auto; padding: 3rem 1.25rem 5rem; color: var(--ink); background: var(--paper);
  font: 1rem/1.55 system-ui, Helvetica, Arial, sans-serif; overflow-wrap: break-word }
h1 { margin: 0; font-size: 2rem; line-height: 1.2; letter-spacing: -0.015em }
h2 { margin: 3rem 0 0.75rem; font-size: 1.3rem; line-height: 1.3 }
header p { margin: 0.5rem 0 0; color: var(--soft) }
a { color: var(--accent) }
li + li { margin-top: 0.4rem }
.conclusions { margin: 2rem 0 1.25rem; padding: 1.1rem 1.4rem; background: var(--panel); border-radius: 8px }
.conclusions h2 { margin: 0 0 0.5rem; font-size: 1.1rem }
.conclusions ul { margin: 0; padding-left: 1.2rem }
nav { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; font-size: 0.9rem }
figure { margin: 1.75rem 0 }
figcaption { margin: 0.5rem 0; color: var(--soft); font-size: 0.9rem }
figcaption b { color: var(--ink) }
.scroll { overflow-x: auto }
.scroll svg { display: block; width: 100%; min-width: 32rem; height: auto }
.scroll svg > rect { fill: none }
.empty { padding: 1.5rem; border: 1px dashed var(--line); border-radius: 8px; text-align: center }
.empty, .unknown { color: var(--soft); font-style: italic }
table { width: 100%; border-collapse: collapse; border-block: 1.5px solid var(--soft); font-size: 0.9rem }
th, td { padding: 0.45rem 0.7rem; text-align: left; vertical-align: baseline }
thead th { border-bottom: 1px solid var(--soft); font-weight: 600; vertical-align: bottom }
tbody th { font-weight: 500 }
tbody tr + tr { border-top: 1px solid var(--line) }
.number { text-align: right; font-variant-numeric: tabular-nums }
td.number { white-space: nowrap }
td small { display: block; color: var(--soft); font-size: 0.8rem; font-style: normal }
details { margin: 0.5rem 0; border: 1px solid var(--line); border-radius: 8px }
details details { margin: 0; border-width: 1px 0 0; border-radius: 0 }
summary { padding: 0.5rem 0.9rem; cursor: pointer; font-weight: 600 }
details details summary { padding-left: 1.75rem; font-weight: 400 }
summary small { margin-left: 0.4rem; padding: 0.1rem 0.55rem; border-radius: 1rem; background: var(--panel);
  color: var(--soft); font-weight: 400 }
pre { margin: 0; padding: 0.25rem 0.9rem 0.9rem; font: 0.85rem/1.5 ui-monospace, Menlo, Consolas, monospace }
pre, dd { white-space: pre-wrap }
dl { margin: 0; padding: 0 0.9rem 0.9rem; font-size: 0.92rem }
dl div { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); gap: 0.75rem; padding: 0.4rem 0.85rem;
  border-radius: 6px }
dl .noted { background: var(--mark) }
dt { color: var(--soft) }
dt small { display: block; color: var(--marked); font-weight: 600 }
dd { margin: 0 }
@media (max-width: 32rem) { dl div { display: block } }
@media print {
  :root { color-scheme: light; font-size: 10.5pt }
  body { max-width: none; padding: 0 }
  nav { display: none }
  h2, figcaption:first-child, summary { break-after: avoid }
  tr, figure:has(svg) { break-inside: avoid }
  .scroll { overflow: visible }
  .conclusions { border: 1px solid var(--line) }
}
`;
