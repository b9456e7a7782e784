// `npm run bench` runs every benchmark in turn; `npm run bench -- dice` runs those whose name holds that word.
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { run } from '../scripts/run.js'

const wanted = process.argv.slice(2)
const names = readdirSync(new URL('.', import.meta.url)).filter((name) => name.endsWith('.bench.js'))

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`)
for (const name of names.filter((name) => wanted.length === 0 || wanted.some((word) => name.includes(word)))) {
  console.log(`\n## ${name.replace('.bench.js', '')}\n`)
  run(`node --expose-gc bench/${name}`)
}
