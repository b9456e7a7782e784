// What the benchmarks print: tables in Markdown, as docs/performance.md has them.

export function printTable(head, rows) {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`)
  console.log(`${lines.join('\n')}\n`)
}

export const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format
export const verdict = (holds) => (holds ? 'yes' : '**no**')
