import { XMLParser } from 'fast-xml-parser';
import { remembering } from '../../model/remember.js';

/** An element of a build file. Every child is in a list, and attributes start with "@". */
export type Element = Record<string, unknown>;

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  parseTagValue: false,
  alwaysCreateTextNode: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

/** The `project` element of a Maven or Ant file. An empty one when the file cannot be read. */
export function projectIn(xml: string | undefined): Element {
  return parsedProject(xml ?? '');
}

const parsedProject = remembering(200, (xml): Element => {
  try {
    return (
      elementsAt(parser.parse(xml.replace(/<!DOCTYPE[^>[]*(?:\[[\s\S]*?\])?\s*>/, '')), 'project')[0] ?? {}
    );
  } catch {
    return {};
  }
});

export function elementsAt(element: Element | undefined, ...path: string[]): Element[] {
  return path.reduce<Element[]>(
    (found, name) => found.flatMap((one) => (Array.isArray(one[name]) ? (one[name] as Element[]) : [])),
    element ? [element] : [],
  );
}

export function textAt(element: Element | undefined, ...path: string[]): string | undefined {
  const text = elementsAt(element, ...path)[0]?.['#text'];
  return typeof text === 'string' && text !== '' ? text : undefined;
}

export function attributeOf(element: Element | undefined, name: string): string | undefined {
  const value = element?.[`@${name}`];
  return typeof value === 'string' ? value : undefined;
}

export function withoutXmlComments(xml: string): string {
  return xml.replace(/<!--[\s\S]*?-->/g, '');
}
