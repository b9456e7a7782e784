const codes = {
  full: ['ENOSPC', 'EDQUOT', 'SQLITE_FULL'],
  forbidden: ['EACCES', 'EPERM', 'EROFS', 'SQLITE_READONLY'],
  absent: ['ENOENT', 'ENODEV'],
  notAFolder: ['ENOTDIR', 'EEXIST'],
  tooLarge: ['EFBIG'],
  damaged: ['SQLITE_CORRUPT'],
}

/** The part of a message that words its `cause`, an error's code. One that is rare is shown as it is. */
export function diskCause(words: Record<keyof typeof codes, string>): string {
  const cases = Object.entries(words).flatMap(([kind, text]) =>
    codes[kind as keyof typeof codes].map((code) => `${code} {${text}}`),
  )
  return `{cause, select, ${cases.join(' ')} other {{cause}}}`
}
