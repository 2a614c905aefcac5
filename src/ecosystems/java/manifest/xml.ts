import { orUndefined } from '../../../model/lenient.js';
import { remembering } from '../../../model/remember.js';
import type { Element } from '../../reports/xml.js';
import { elementsAt, textAt, xmlParser } from '../../reports/xml.js';

const parser = xmlParser();

/** The `project` element of a Maven or Ant file. An empty one when the file cannot be read. */
export function projectIn(xml: string | undefined): Element {
  return parsedProject(xml ?? '');
}

const parsedProject = remembering(200, (xml): Element => {
  const withoutDoctype = xml.replace(/<!DOCTYPE[^>[]*(?:\[[\s\S]*?\])?\s*>/, '');
  return (
    elementsAt(
      orUndefined(() => parser.parse(withoutDoctype)),
      'project',
    )[0] ?? {}
  );
});

/** The children of some elements, by name or as `<property>` with a name and a value. Later ones win. */
export function propertiesOf(lists: readonly Element[]): Record<string, string> {
  const entries = lists.flatMap((list) => [
    ...Object.keys(list).flatMap((name) =>
      /^[#@]|^property$/.test(name) ? [] : [[name, textAt(list, name) ?? '']],
    ),
    ...elementsAt(list, 'property').map((one) => [
      textAt(one, 'name') ?? 'property',
      textAt(one, 'value') ?? textAt(list, 'property') ?? '',
    ]),
  ]);
  return Object.fromEntries(entries);
}

export function withoutXmlComments(xml: string): string {
  return xml.replace(/<!--[\s\S]*?-->/g, '');
}
