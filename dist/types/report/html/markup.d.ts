/** HTML that we wrote. Any other value put into a template is escaped. */
export declare class Markup {
    readonly text: string;
    constructor(text: string);
}
export type Content = Markup | string | number | false | undefined | readonly Content[];
export declare function html(parts: TemplateStringsArray, ...values: Content[]): Markup;
export declare function table(caption: string, headings: readonly string[], rows: readonly (readonly Content[])[]): Content;
export declare function list(title: string, items: readonly Content[]): Content;
export declare function fold(title: Content, body: Content): Markup;
export declare function diffBlock(diff: string): Markup;
