import { homedir } from 'node:os'
import { posix, win32 } from 'node:path'

/** Where this system keeps a user's application data. */
export function defaultFolder(
  platform: NodeJS.Platform = process.platform,
  env: NodeJS.ProcessEnv = process.env,
  home: string = homedir(),
): string {
  if (platform === 'win32') return win32.join(env.LOCALAPPDATA || win32.join(home, 'AppData', 'Local'), 'Paravent')
  if (platform === 'darwin') return posix.join(home, 'Library', 'Application Support', 'Paravent')
  // The XDG specification says to ignore a relative path.
  const base = env.XDG_DATA_HOME?.startsWith('/') ? env.XDG_DATA_HOME : posix.join(home, '.local', 'share')
  return posix.join(base, 'paravent')
}
