import { type Content, html, Markup } from './markup.js';

// No script runs and nothing is fetched, whatever the repository's text holds.
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

const STYLE = new Markup(`
:root { color-scheme: light dark; --back: #fff; --text: #1b1f24; --soft: #535b65; --line: #c9cfd6; --panel: #f3f5f7;
  --pass: #116329; --fail: #b31d28; --other: #7a4d00; --link: #0a58ca; }
@media (prefers-color-scheme: dark) { :root { --back: #12161c; --text: #e4e9ef; --soft: #a3adb8; --line: #3b444f;
  --panel: #1c222a; --pass: #63d17c; --fail: #ff8f88; --other: #e8bb55; --link: #7db9ff; } }
body { margin: 0 auto; padding: 1rem 1.5rem 4rem; max-width: 68rem; background: var(--back); color: var(--text);
  font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.6rem; } h2 { font-size: 1.25rem; margin-top: 2rem; } h3 { font-size: 1.1rem; }
code, pre, svg text { font-family: ui-monospace, monospace; font-size: .875rem; }
pre { margin: .4rem 0; padding: .6rem .8rem; background: var(--panel); border-radius: 6px; white-space: pre-wrap; tab-size: 4; }
ins, del { text-decoration: none; } ins, .pass { color: var(--pass); } del, .fail { color: var(--fail); }
.fail-differently, .untestable, .mixed { color: var(--other); } .soft, .unknown { color: var(--soft); }
a { color: var(--link); } :focus-visible { outline: 3px solid var(--link); outline-offset: -1px; }
.title, caption { margin: 1rem 0 .2rem; font-weight: 600; text-align: left; } ul { margin: 0; }
.wide { overflow-x: auto; } table { border-collapse: collapse; }
th, td { padding: .25rem 1rem .25rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
details { border-bottom: 1px solid var(--line); } details[open] { padding-bottom: .8rem; }
details > :not(summary) { margin-left: 1.2rem; } summary { padding: .3rem; cursor: pointer; }
.probe { content-visibility: auto; contain-intrinsic-size: auto 2.2rem; }
.probe > summary > span { display: inline-block; min-width: 5.5rem; } .probe > summary > b { display: inline-block; min-width: 8.5rem; }
fieldset { margin: .5rem 0; padding: 0; border: 0; } legend { float: left; margin-right: 1rem; } label { margin-right: 1rem; white-space: nowrap; }
.runs:has(input[value=pass]:checked) .probe:not([data-outcome=pass]),
.runs:has(input[value=fail]:checked) .probe:not([data-outcome=fail]),
.runs:has(input[value=fail-differently]:checked) .probe:not([data-outcome=fail-differently]),
.runs:has(input[value=untestable]:checked) .probe:not([data-outcome=untestable]) { display: none; }
svg path { fill: none; stroke: var(--soft); stroke-width: 2; } svg text { fill: currentColor; white-space: pre; }
svg circle { fill: currentColor; stroke: currentColor; stroke-width: 2; } svg .inferred { fill: var(--back); stroke-dasharray: 3 2; }
`);

export function page(title: string, body: Content): string {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1>
${body}
</main></body></html>
`.text;
}
