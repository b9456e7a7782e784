import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { zipSync } from 'fflate'
import { create } from 'tar'

/** Packs the folder `paravent` of `stage`. Modes are set here, since a Windows disk keeps none. */
export async function writeArchive(file, stage, programs) {
  if (file.endsWith('.zip')) {
    const paths = readdirSync(stage, { recursive: true }).filter((path) => statSync(join(stage, path)).isFile())
    const entries = paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(stage, path))])
    return writeFileSync(file, zipSync(Object.fromEntries(entries)))
  }
  const onWriteEntry = ({ path, stat }) => {
    stat.mode = (stat.mode & ~0o7777) | (stat.isDirectory() || programs.includes(path) ? 0o755 : 0o644)
  }
  await create({ file, cwd: stage, gzip: true, portable: true, onWriteEntry }, ['paravent'])
}
