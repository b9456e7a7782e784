import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './run.js'

function filesUnder(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path]
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)))
}

/** A file that records which inputs a folder was made from. Contents are hashed: git does not keep dates. */
function stamp(file, inputs) {
  const path = join(root, file)
  const digest = () => {
    const hash = createHash('sha256')
    for (const input of inputs.flatMap(filesUnder)) {
      if (!input.endsWith('.test.ts')) hash.update(input).update(readFileSync(join(root, input)))
    }
    return hash.digest('hex')
  }
  return {
    isFresh: () => existsSync(path) && readFileSync(path, 'utf8') === digest(),
    write: () => writeFileSync(path, digest()),
  }
}

export const installed = stamp('node_modules/.stamp', ['package-lock.json'])
export const built = stamp('dist/.stamp', [
  'src',
  'docs',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'vite.config.ts',
])
