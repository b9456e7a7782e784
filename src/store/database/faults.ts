// Sorts the errors that are the disk's fault, and not the program's.

function codeOf(thrown: unknown): string {
  return String((thrown as NodeJS.ErrnoException | null)?.code ?? '')
}

export function isDiskFailure(thrown: unknown): thrown is NodeJS.ErrnoException {
  return /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|CORRUPT)/.test(codeOf(thrown))
}

export function isDamage(thrown: unknown): boolean {
  return codeOf(thrown) === 'SQLITE_CORRUPT'
}

/** Nothing, if the reading meets a damaged page. */
export function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (thrown) {
    if (isDamage(thrown)) return undefined
    throw thrown
  }
}

/** For a message, which puts the usual ones in plain words. */
export function causeOf(thrown: unknown): string {
  return codeOf(thrown) || (thrown as Error).message
}
