// Where a second folder could go, for a host who would not know how to write its path.
import { access, readdir } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, join } from 'node:path'
import type { Place } from '../../table/backups.ts'

const synced = /^(Dropbox|OneDrive|Google ?Drive|Nextcloud|ownCloud|iCloudDrive|pCloudDrive|kDrive|Proton ?Drive)/i

async function inside(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => [])
  // macOS lists its own disk among the volumes, as a link.
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(folder, name))
}

async function present(folders: readonly string[]): Promise<string[]> {
  const found = await Promise.allSettled(folders.map((folder) => access(folder)))
  return folders.filter((_, index) => found[index]?.status === 'fulfilled')
}

async function disks(): Promise<string[]> {
  if (process.platform === 'win32') return present([...'DEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${letter}:\\`))
  const user = basename(homedir())
  return (await Promise.all(['/Volumes', `/media/${user}`, `/run/media/${user}`].map(inside))).flat()
}

/** The other disks that are plugged in, and the folders that the usual services synchronise. */
export async function places(): Promise<Place[]> {
  const home = homedir()
  const named = (path: string): { name: string; path: string } => ({ name: basename(path) || path, path })
  const folders = [...(await inside(home)), ...(await inside(join(home, 'Library', 'CloudStorage')))]
  const iCloud = await present([join(home, 'Library', 'Mobile Documents', 'com~apple~CloudDocs')])
  return [
    ...(await disks()).map(named),
    ...folders.map(named).filter(({ name }) => synced.test(name)),
    ...iCloud.map((path) => ({ name: 'iCloud Drive', path })),
  ].map(({ name, path }) => ({ name, folder: join(path, 'Paravent') }))
}
