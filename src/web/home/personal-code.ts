/** A personal code as the server gave it, from a whole link or from the code as people copy it by hand. */
export function readCode(typed: string): string {
  const code = typed.replace(/.*\/(?=\w)/, '').toUpperCase()
  const signs = code
    .replace(/[^A-Z\d]/g, '')
    .replace(/[IL]/g, '1')
    .replaceAll('O', '0')
  return signs.match(/.{1,4}/g)?.join('-') ?? ''
}
