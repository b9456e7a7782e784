/** Dice keep their small d. */
export function capitalised(text: string): string {
  return /^d\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1)
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ')
}
