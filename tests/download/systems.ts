// The two systems on which an archive can be run from Linux.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'

/** With no program at all on the path, but the stand-in for the browser. */
export function linux(home) {
  return {
    archive: /^paravent-[\d.]+-linux-(x64|arm64)\.tar\.gz$/,
    launcher: 'paravent',
    node: process.execPath,
    unpack: (archive, folder) => execFileSync('tar', ['xzf', archive, '-C', folder]),
    command: (launcher, args) => [launcher, args],
    env: { HOME: home, PATH: home, LANG: 'fr_FR.UTF-8' },
    path: (path) => path,
    data: /\/\.local\/share\/paravent$/,
    folderOf: (data) => data,
  }
}

/** Windows, as Wine plays it: see scripts/wine.sh. */
export function wine(home, browser) {
  const { PATH, WINEPREFIX, PARAVENT_WINDOWS_NODE } = process.env
  const env = { HOME: home, PATH, WINEPREFIX, WINEDEBUG: '-all', LANG: 'C.UTF-8' }
  const key = 'HKCU\\Software\\Wine\\WineBrowser'
  execFileSync('wine', ['reg', 'add', key, '/v', 'Browsers', '/d', browser.program, '/f'], { env, stdio: 'ignore' })
  const path = (unix) => `Z:${unix.replaceAll('/', '\\')}`
  return {
    archive: /^paravent-[\d.]+-windows-x64\.zip$/,
    launcher: 'Paravent.cmd',
    node: PARAVENT_WINDOWS_NODE,
    unpack: (archive, folder) => execFileSync('unzip', ['-q', archive, '-d', folder]),
    // A relative path, since `cmd /c` would strip the quotes of one with spaces.
    command: (_launcher, args) => ['wine', ['cmd', '/c', 'paravent\\Paravent.cmd', ...args]],
    env,
    path,
    data: /^C:\\users\\.*\\AppData\\Local\\Paravent$/,
    folderOf: (data) => join(WINEPREFIX, 'drive_c', data.slice(2).replaceAll('\\', '/')),
  }
}
