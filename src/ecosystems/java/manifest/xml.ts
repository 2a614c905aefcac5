import { orUndefined } from '../../../model/lenient.js';
import { remembering } from '../../../model/remember.js';
import type { Element } from '../../reports/xml.js';
import { elementsAt, xmlParser } from '../../reports/xml.js';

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

export function withoutXmlComments(xml: string): string {
  return xml.replace(/<!--[\s\S]*?-->/g, '');
}
