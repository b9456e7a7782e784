export function importFoundry(_document: unknown): undefined {
  return undefined
}
