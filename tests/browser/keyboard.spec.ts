import { expect, openExample, test } from './testing.ts'

/** Presses Tab until the control of this name has the focus, then Enter. */
async function reach(page, name) {
  const control = page.getByRole('button', { name }).first()
  await expect(control).toBeEnabled()
  for (let presses = 0; presses < 80; presses++) {
    if (await control.evaluate((each) => each === document.activeElement)) return page.keyboard.press('Enter')
    await page.keyboard.press('Tab')
  }
  throw new Error(`${name} cannot be reached with Tab`)
}

test('a whole fight by keyboard alone', async ({ gm }) => {
  await openExample(gm, 'Rêve de Dragon')
  await gm.keyboard.press('Alt+2')
  await reach(gm, 'Engager le combat')
  await expect(gm.getByRole('heading', { name: 'Round 1' })).toBeVisible()
  await expect(async () => {
    // The first option of a prompt; else attack, play the round or pass.
    for (const key of ['1', 'A', 'R', 'P']) {
      if ((await gm.locator(`[aria-keyshortcuts="${key}"]`).count()) === 0) continue
      await gm.keyboard.press(key)
      break
    }
    await expect(gm.locator('.log')).toContainText('Fin du combat', { timeout: 100 })
  }).toPass({ intervals: [20], timeout: 150_000 })
  await expect(gm.locator('main > [role=status]')).toContainText('Fin du combat')
})
