const width = 30
let shown = ''

/** Draws a bar on a terminal, and nowhere else. `undefined` clears it. */
export function showProgress(share: number | undefined, label = ''): void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return
  const bar = (done: number): string =>
    `${'█'.repeat(Math.round(done * width)).padEnd(width, '░')} ${Math.floor(done * 100)}% ${label}`.trimEnd()
  const line = share === undefined ? '' : bar(share)
  if (line !== shown) process.stderr.write(`\r\x1b[K${line}`)
  shown = line
}
