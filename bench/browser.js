/** Runs in the page: the milliseconds from the next such event to the frame after `selector` has matched. */
function watch([event, selector]) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  window.measured = new Promise((resolve) => {
    async function wait({ timeStamp }) {
      do await frame()
      while (!document.querySelector(selector))
      resolve(performance.now() - timeStamp)
    }
    addEventListener(event, wait, { once: true, capture: true })
  })
}

/** The milliseconds from the event that `act` causes to the first frame in which `selector` matches. */
export async function timed(page, event, selector, act) {
  await page.evaluate(watch, [event, selector])
  await act()
  return page.evaluate(() => window.measured)
}
