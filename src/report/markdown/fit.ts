/** How much of each part of a report is shown. */
export interface Detail {
  /** Findings, or the fixes of a survey. */
  sections: number;
  candidates: number;
  /** Entries of any other list or table. */
  items: number;
  lineLength: number;
  blockLength: number;
}

/** GitHub allows 65,536 characters. We count bytes, which errs on the safe side. */
export const MAX_COMMENT_BYTES: number = 64_000;
export const MAX_SUMMARY_BYTES: number = 1_000_000;

const LEVELS: readonly Detail[] = [
  { sections: 100, candidates: 2000, items: 50, lineLength: 1000, blockLength: 8000 },
  { sections: 30, candidates: 100, items: 20, lineLength: 600, blockLength: 2000 },
  { sections: 15, candidates: 20, items: 8, lineLength: 300, blockLength: 1000 },
  { sections: 8, candidates: 5, items: 4, lineLength: 120, blockLength: 300 },
];
const MIN_DETAIL: Detail = { sections: 1, candidates: 3, items: 2, lineLength: 80, blockLength: 200 };

/** Renders with less and less detail until it fits. Cutting finished Markdown could leave a fence open. */
export function fit(largest: number, render: (detail: Detail) => string): string {
  for (const detail of LEVELS) {
    const text = render(detail);
    if (Buffer.byteLength(text) <= largest) return text;
  }
  return render(MIN_DETAIL);
}
