import type { Box } from '../../model/impact.js';
import { labelOf, parentsIn, wasRun } from './labels.js';

/** A flowchart with the newest commit on top. What was run has square corners and a solid line. */
export function mermaidGraph(picture: readonly Box[]): string {
  const nodes = picture.map((box, index) => {
    const label = `"${labelOf(box).join(': ')}"`;
    if (!wasRun(box)) return `n${index}([${label}]):::inferred`;
    return box.role === 'culprit' ? `n${index}{{${label}}}:::culprit` : `n${index}[${label}]`;
  });
  const edges = picture.flatMap((_, index) =>
    parentsIn(picture, index).map((parent) => `n${index} --- n${parent}`),
  );
  return [
    '%%{init: {"flowchart": {"rankSpacing": 16, "padding": 6, "wrappingWidth": 400}}}%%',
    'flowchart TB',
    ...nodes,
    ...edges,
    'classDef inferred stroke-dasharray: 5 4, fill: none',
    'classDef culprit stroke-width: 4px',
  ].join('\n');
}
