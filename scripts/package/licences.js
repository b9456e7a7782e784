import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../run.js'
import { licenceFile } from './app.js'

const read = (...path) => readFileSync(join(...path), 'utf8').trim()

/** Also those of the code that a package has copied in, such as LevelDB. */
function textsIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : textsIn(join(folder, entry.name))
    return licenceFile.test(entry.name) ? [read(folder, entry.name)] : []
  })
}

function sectionOf(folder) {
  const { name, version, license, author } = JSON.parse(read(folder, 'package.json'))
  const texts = textsIn(folder)
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence`)
  const by = author ? `By ${author.name ?? author}. ` : ''
  const stated = `${by}The package names its licence, ${license}, and holds no copy: https://spdx.org/licenses/`
  return [`${name} ${version}`, texts.join('\n\n') || stated]
}

/** One text with the licence of everything in the archive. */
export function licencesOf(packages, runtime) {
  const sections = [
    ['Paravent', read(root, 'LICENSE')],
    [`Node.js ${runtime.version}`, read(runtime.licence)],
    ['In the pages', read(root, 'dist/web/licences.md')],
    ...packages.map(sectionOf),
  ]
  const rule = '='.repeat(80)
  return sections.map(([title, text]) => `${rule}\n${title}\n${rule}\n\n${text}\n`).join('\n')
}
