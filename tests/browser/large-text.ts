import { expect } from '@playwright/test'

/** The words that are split over two lines, and whatever is wider than the screen. */
function faultsOfPane() {
  const pane = document.querySelector('.pane')
  const faults = []
  const texts = document.createTreeWalker(pane, NodeFilter.SHOW_TEXT)
  const range = new Range()
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{3,}/gu)) {
      range.setStart(text, index)
      range.setEnd(text, index + word.length)
      if (range.getClientRects().length > 1) faults.push(`cut: ${word}`)
    }
  }
  if (pane.scrollWidth > pane.clientWidth + 1) {
    const beyond = [...pane.querySelectorAll('*')].filter((each) => each.getBoundingClientRect().right > innerWidth)
    faults.push(`too wide: ${beyond.map((each) => `${each.tagName}.${each.className} ${each.textContent}`)}`)
  }
  return faults
}

/** Checks the open pane with text one and a half times, then twice, its usual size. */
export async function inspectLargeText(page) {
  for (const size of ['24px', '32px', '']) {
    await page.evaluate((size) => document.documentElement.style.setProperty('font-size', size), size)
    expect.soft(await page.evaluate(faultsOfPane), size).toEqual([])
  }
}
