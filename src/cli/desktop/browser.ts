import { spawn } from 'node:child_process'

/** Some openers last as long as the browser does. One that has not failed by then is taken to have worked. */
const timeoutMs = 3000

function openerOf(target: string): [program: string, ...args: string[]] {
  if (process.env.BROWSER) return [process.env.BROWSER, target]
  if (process.platform === 'win32') return ['rundll32.exe', 'url.dll,FileProtocolHandler', target]
  return [process.platform === 'darwin' ? 'open' : 'xdg-open', target]
}

/** Shows an address or a file with the user's own program, and says whether that worked. */
export function showOnDesktop(target: string): Promise<boolean> {
  const [program, ...args] = openerOf(target)
  return new Promise((answer) => {
    // Detached, or closing Paravent's window would close a browser that it started.
    const child = spawn(program, args, { detached: true, stdio: 'ignore' })
    const timer = setTimeout(() => settle(true), timeoutMs)
    function settle(hasWorked: boolean): void {
      clearTimeout(timer)
      answer(hasWorked)
    }
    child.on('error', () => settle(false)).on('exit', (code) => settle(code === 0))
    child.unref()
  })
}
