import type { Adaptation, TestSyntax } from './adaptation.js';
import { olderAssertions } from './older-assertions.js';

/** Every language offers a fallback recipe for each of these. Cached results store positions, so add at the end. */
const TEST_ADAPTATIONS: readonly Adaptation[] = [olderAssertions];

export function adaptationsFor({ overrides }: TestSyntax): Adaptation[] {
  return TEST_ADAPTATIONS.map((adaptation) => ({ ...adaptation, ...overrides?.[adaptation.id] }));
}
