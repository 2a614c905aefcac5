/** An element of a build file. Every child is in a list, and attributes start with "@". */
export type Element = Record<string, unknown>;
/** The `project` element of a Maven or Ant file. An empty one when the file cannot be read. */
export declare function projectIn(xml: string | undefined): Element;
export declare function elementsAt(element: Element | undefined, ...path: string[]): Element[];
export declare function textAt(element: Element | undefined, ...path: string[]): string | undefined;
export declare function attributeOf(element: Element | undefined, name: string): string | undefined;
export declare function withoutXmlComments(xml: string): string;
