import escapeHtml from 'escape-html';
import { printable } from '../markdown/text.js';

/** HTML that we wrote. Any other value put into a template is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + textOf(values[index])).join(''));
}

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (content === false || content === undefined) return '';
  return typeof content === 'object' ? content.map(textOf).join('') : escapeHtml(printable(String(content)));
}

export function table(
  caption: string,
  headings: readonly string[],
  rows: readonly (readonly Content[])[],
): Content {
  return (
    rows.length > 0 &&
    html`<div class="wide"><table><caption>${caption}</caption>
<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)}</tbody></table></div>`
  );
}

export function list(title: string, items: readonly Content[]): Content {
  return (
    items.length > 0 &&
    html`<p class="title">${title}</p><ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`
  );
}

export function fold(title: Content, body: Content): Markup {
  return html`<details><summary>${title}</summary>${body}</details>`;
}

export function diffBlock(diff: string): Markup {
  const lines = diff.split('\n').map((line) => {
    if (/^(?:\+\+\+|---) /.test(line)) return html`${line}\n`;
    if (line.startsWith('+')) return html`<ins>${line}</ins>\n`;
    return line.startsWith('-') ? html`<del>${line}</del>\n` : html`${line}\n`;
  });
  return html`<pre>${lines}</pre>`;
}
