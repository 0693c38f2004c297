/** Types for the baseline, which is kept exactly as it was tuned. Returns the number of steps. */
export function plainBacktracking(text: string): number;
