/** For comparing: no case, no accents. */
export function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replace(/œ/gi, 'oe').replaceAll('’', "'").toLowerCase()
}

/** Whether the text holds every word that was typed. */
export function matches(text: string, typed: string): boolean {
  const haystack = folded(text)
  return folded(typed)
    .split(/\s+/)
    .every((word) => haystack.includes(word))
}
