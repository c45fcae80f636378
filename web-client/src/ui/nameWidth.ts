function widthOfCharacter(character: string): number {
  if (/[^ -ɏ]|[MWmw@]/.test(character)) return 1;
  return /[A-Z]/.test(character) ? 0.72 : 0.56;
}

/** About how many ems wide a name is, in bold. */
export function nameWidth(name: string): number {
  return [...name].reduce((sum, character) => sum + widthOfCharacter(character), 0);
}

/** The same for a name that may wrap at its spaces. */
export function widestWord(name: string): number {
  return Math.max(...name.split(' ').map(nameWidth));
}
