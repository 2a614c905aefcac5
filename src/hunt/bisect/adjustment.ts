import { NO_OVERLAY, type Overlay, withLayer } from '../../model/overlay.js';

/** Something that is written over some commits so that a test can give an answer there. */
export interface Adjustment {
  /** Tells the reader of the result what was done. */
  note: string;
  appliesTo(commit: string): boolean;
  /** What to write on top of the earlier adjustments. */
  layerFor(commit: string, below: Overlay): Promise<Layer>;
  /** It is valid at the fix and the base too, and counts only if the test still tells them apart. */
  needsControls?: boolean;
  /** It undoes another fault, which this commit brought in. */
  mends?: string;
}

export interface Layer extends Partial<Overlay> {
  /** For a change to production code: equal in two commits that were given the same change. */
  footprint?: string;
}

export async function overlayOf(
  adjustments: readonly Adjustment[],
  commit: string,
): Promise<{ overlay: Overlay; footprint: string }> {
  let overlay = NO_OVERLAY;
  let footprint = '';
  for (const adjustment of adjustments) {
    const layer = await adjustment.layerFor(commit, overlay);
    overlay = withLayer(overlay, layer);
    footprint += layer.footprint ?? '';
  }
  return { overlay, footprint };
}
