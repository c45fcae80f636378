/** A number that only counts the line: a cell of its own, or "1." or "1)" before the name. */
const NUMBERING = /^\d+(?:[.)]?\t|[.)]\s*)/;

/** The names in pasted text, one a line. The cells of a spreadsheet's row make one name. */
export function namesIn(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(NUMBERING, '').replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}
