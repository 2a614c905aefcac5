import { type Content } from './markup.js';
export declare function page(title: string, body: Content): string;
