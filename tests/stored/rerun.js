// Runs a release's own unit tests against today's build: `node tests/stored/rerun.js COMMIT [Vitest's arguments]`.
// Only their imports are rewritten: each name comes from the built module that exports it today.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('../..', import.meta.url))
const [commit, ...vitestArguments] = process.argv.slice(2)
if (!commit) throw new Error('Name the release’s commit: see the top of this file.')

const codeIn = (folder) => readdirSync(folder, { recursive: true }).filter((file) => /\.[jt]s$/.test(file))
const isTest = (file) => /^(tests|bench)\/|(\.test|\/testing)\.ts$/.test(file)
const stemOf = (file) => basename(file).split('.')[0]
/** A game, or a layer. Code has moved between the engine and the table. */
const areaOf = (file) => /^games\/[^/]+\/|^\w+/.exec(file)[0].replace('engine', 'table')

/** Internals that the release's tests use, and their names today. */
const renamed = { Bulletin: 'SeatUpdates' }

const exporters = new Map()
for (const file of codeIn(join(root, 'dist'))) {
  const code = readFileSync(join(root, 'dist', file), 'utf8')
  for (const [, name] of code.matchAll(/^export (?:async )?(?:function\*?|const|class) (\w+)/gm))
    exporters.set(name, [...(exporters.get(name) ?? []), file])
}

/** Where an export of that module now is. Nowhere, for an internal that is gone or ambiguous. */
function moduleOf(name, former) {
  if (stemOf(former) === 'index' && !former.includes('/')) return 'index.js'
  const near = (exporters.get(name) ?? []).filter((file) => areaOf(file) === areaOf(former))
  const found = near.length > 1 ? near.filter((file) => stemOf(file) === stemOf(former)) : near
  return found.length === 1 ? found[0] : undefined
}

const scratch = mkdtempSync(join(tmpdir(), 'paravent-rerun-'))
process.on('exit', () => rmSync(scratch, { recursive: true }))
execFileSync('git', ['archive', '--output', join(scratch, 'release.tar'), commit], { cwd: root })
execFileSync('tar', ['xf', 'release.tar'], { cwd: scratch })
// The pages' modules are not built one by one, so the release's own are kept, over today's rules.
const tests = codeIn(scratch).filter((file) => isTest(file) || file.startsWith('src/web/'))
for (const name of ['dist', 'package.json']) cpSync(join(root, name), join(scratch, name), { recursive: true })
symlinkSync(join(root, 'node_modules'), join(scratch, 'node_modules'))

const unmapped = new Set()
for (const file of tests) {
  function mapped(line, names, from) {
    const target = join(dirname(file), from)
    const [, former] = /^(?:src|dist)\/(?!web)(.*)/.exec(target) ?? []
    if (!former || isTest(target)) return line
    const values = names.split(',').map((each) => each.trim())
    const imports = values
      .filter((each) => each && !each.startsWith('type '))
      .map((each) => {
        const [name, , alias = name] = each.split(' ')
        const today = renamed[name] ?? name
        const module = moduleOf(today, former)
        if (!module) unmapped.add(`${each} (${former})`)
        return `import { ${today} as ${alias} } from '${module ? relative(dirname(file), join('dist', module)) : from}';`
      })
    // A failure keeps its line's number.
    return imports.join('') + line.replace(/[^\n]/g, '')
  }
  const code = readFileSync(join(scratch, file), 'utf8')
  writeFileSync(join(scratch, file), code.replace(/^import \{([^}]*)\} from '(\.[^']*)'/gm, mapped))
}
console.log(`Still taken from the release’s own code: ${[...unmapped].join(', ')}`)

const test = {
  include: ['{src,tests}/**/*.test.ts'],
  testTimeout: 120_000,
  server: { deps: { external: [`${scratch}/dist/`] } },
}
writeFileSync(join(scratch, 'vitest.config.ts'), `export default ${JSON.stringify({ test })}`)
process.exitCode = spawnSync('npx', ['vitest', 'run', ...vitestArguments], { cwd: scratch, stdio: 'inherit' }).status
