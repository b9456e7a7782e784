// The built package and its dependencies, laid out as npm installs them.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { root, run } from '../run.js'

export const licenceFile = /^(licen[cs]e|copying|notice)/i

// Windows takes a minute to unpack some thousands of files, so those that no program reads stay out.
const unread = /\.([cm]?ts|map|md|markdown|flow|cc|h|gyp)$|^\./i

function prune(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name)
    if (unread.test(entry.name) && !licenceFile.test(entry.name)) rmSync(path, { recursive: true })
    else if (entry.isDirectory()) prune(path)
  }
  if (readdirSync(folder).length === 0) rmSync(folder, { recursive: true })
}

function prunePackage(folder, { platform, arch }) {
  for (const name of ['test', 'tests', 'docs', 'benchmark', 'benchmarks', 'example', 'examples'])
    rmSync(join(folder, name), { recursive: true, force: true })
  const prebuilds = join(folder, 'prebuilds')
  for (const name of existsSync(prebuilds) ? readdirSync(prebuilds) : []) {
    if (!name.startsWith(platform) || !name.includes(arch)) rmSync(join(prebuilds, name), { recursive: true })
  }
}

/** Gives the folder of each dependency. */
export function stageApp(app, runtime) {
  const { platform, arch, hasSqlite } = runtime
  const read = (name) => JSON.parse(readFileSync(join(root, name), 'utf8'))
  mkdirSync(app, { recursive: true })
  // The built pages already hold the docs, with their pictures.
  const files = read('package.json').files.filter((name) => name !== 'docs')
  for (const name of ['package.json', 'package-lock.json', ...files])
    cpSync(join(root, name), join(app, name), { recursive: true, filter: (path) => !path.endsWith('.d.ts') })

  // libsql is the only optional dependency.
  const wanted = `--omit=dev ${hasSqlite ? '--omit=optional' : ''} --os=${platform} --cpu=${arch}`
  run(
    `npm ci ${wanted} --ignore-scripts --no-bin-links --prefer-offline --no-audit --no-fund --loglevel=error`,
    {},
    app,
  )
  rmSync(join(app, 'package-lock.json'))
  // The lockfile does not say which C library each of libsql's builds is for, and Node's own binaries use glibc.
  rmSync(join(app, `node_modules/@libsql/linux-${arch}-musl`), { recursive: true, force: true })

  const packages = Object.keys(read('package-lock.json').packages)
    .filter((path) => path !== '')
    .map((path) => join(app, path))
    .filter((folder) => existsSync(join(folder, 'package.json')))
  for (const folder of packages) prunePackage(folder, runtime)
  prune(join(app, 'node_modules'))
  return packages
}
