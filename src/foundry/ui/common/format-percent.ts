export function formatPercent(part: number, whole: number): string {
  return ((100 * part) / whole).toFixed(2);
}
