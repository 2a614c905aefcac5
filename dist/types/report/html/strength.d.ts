import type { Strength } from '../../model/strength.js';
import { type Content } from './markup.js';
export declare function strengthPart(strength: Strength): Content;
