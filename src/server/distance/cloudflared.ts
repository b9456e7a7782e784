// Where cloudflared is, how it is started, and what its output means.
import { existsSync } from 'node:fs'
import { posix, win32 } from 'node:path'

/** A program, and the arguments that come before ours. */
export type Program = readonly [string, ...string[]]

/** Where its installers put it. A program that is double-clicked gets a short PATH, or one from before the install. */
export function cloudflaredPaths(platform: string, env: NodeJS.ProcessEnv): string[] {
  const isWindows = platform === 'win32'
  const { delimiter, isAbsolute, join } = isWindows ? win32 : posix
  const under = (folder: string | undefined, rest: string): string => (folder ? join(folder, rest) : '')
  const usual = isWindows
    ? [
        under(env['ProgramFiles(x86)'], 'cloudflared'),
        under(env.ProgramFiles, 'cloudflared'),
        under(env.ProgramFiles, 'WinGet/Links'),
        under(env.LOCALAPPDATA, 'Microsoft/WinGet/Links'),
        under(env.USERPROFILE, 'scoop/shims'),
        under(env.ProgramData, 'chocolatey/bin'),
        'C:/Cloudflared/bin',
      ]
    : [
        '/opt/homebrew/bin',
        '/usr/local/bin',
        '/usr/bin',
        '/opt/local/bin',
        '/home/linuxbrew/.linuxbrew/bin',
        under(env.HOME, '.local/bin'),
      ]
  return [...(env.PATH ?? '').split(delimiter), ...usual]
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, isWindows ? 'cloudflared.exe' : 'cloudflared'))
}

export function findCloudflared(): Program | undefined {
  const path = cloudflaredPaths(process.platform, process.env).find((each) => existsSync(each))
  return path === undefined ? undefined : [path]
}

/** Without a file of ours it reads the user's own, whose rules would send visitors elsewhere. */
export const configuration = 'no-autoupdate: true\n'

export function tunnelArguments(configurationFile: string, url: string): string[] {
  return ['tunnel', '--config', configurationFile, '--grace-period', '1s', '--url', url]
}

/** These variables would choose a tunnel of the user's, or silence the lines that we read. */
export function tunnelEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !/^TUNNEL_/i.test(name)))
}

/** Only in the box that announces it: errors name `https://api.trycloudflare.com`. */
export function addressIn(line: string): string | undefined {
  return /\|\s+(https:\/\/[a-z\d-]+\.trycloudflare\.com)\s+\|/.exec(line)?.[1]?.concat('/')
}

const signs = {
  connected: / INF (Registered tunnel connection|Connection \S+ registered)/,
  disconnected: / (Retrying connection|Connection terminated|Unregistered tunnel connection)/,
  unreachable: /failed to (request quick Tunnel|read quick-tunnel response)/,
  refused: /failed to (unmarshal|parse) quick Tunnel/,
}

export function meaningOf(line: string): keyof typeof signs | undefined {
  return (Object.keys(signs) as (keyof typeof signs)[]).find((meaning) => signs[meaning].test(line))
}
