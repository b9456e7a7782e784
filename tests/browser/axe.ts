import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const source = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8')

/** Runs all of axe's default rules. It is loaded once a page, and describes only what fails: the rest costs more than the rules. */
export async function violationsOn(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(source)
  return page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'] })
    return violations.map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target).join(', ')}`)
  })
}
