import { XMLParser } from 'fast-xml-parser';

/** An element of an XML file. Every child is in a list, and attributes start with "@". */
export type Element = Record<string, unknown>;

export function xmlParser(options: { htmlEntities?: boolean } = {}): XMLParser {
  return new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    parseTagValue: false,
    alwaysCreateTextNode: true,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
    ...options,
  });
}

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
