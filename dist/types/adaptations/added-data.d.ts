import type { Project, Recipe } from '../ecosystems/ecosystem.js';
/** The data files that the fix extends, each cut down to the cases that it adds. */
export declare function addedData(project: Project, carried: readonly string[]): Promise<Record<string, string>>;
/** An ecosystem's recipes, and the first of them again with `data`, since an older case may fail before the new one. */
export declare function withAddedData(data: Record<string, string>, firstVariant: string | undefined, recipesFor: (firstVariant: string | undefined) => Promise<Recipe[]>): Promise<Recipe[]>;
