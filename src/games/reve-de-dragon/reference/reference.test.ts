import { expect, test } from 'vitest'
import { en } from './en.ts'
import { fr } from './fr.ts'
import { origins, type RuleId } from './origins.ts'

const ids = Object.keys(origins) as RuleId[]

test.each(ids)('%s has a short summary fit for the table, in both languages', (id) => {
  for (const { title, summary } of [fr[id], en[id]]) {
    const sentences = summary.split(/(?<=\.) /).length
    expect(sentences).toBeGreaterThanOrEqual(2)
    expect(sentences).toBeLessThanOrEqual(5)
    expect(`${title} ${summary}`).not.toMatch(/Foundry|RDD-|[[`']|[a-z][A-Z]/)
  }
  expect(`${fr[id].title} ${fr[id].summary}`).not.toMatch(/[^\u00a0][:;!?%]/)
})

test.each(ids)('%s owns up to its rulings in both languages or in neither', (id) => {
  const inFrench = fr[id].summary.indexOf('Choix de Paravent\u00a0:')
  const inEnglish = en[id].summary.indexOf('Paravent’s ruling:')
  expect(inFrench >= 0).toBe(inEnglish >= 0)
  if (origins[id] === 'ruling') expect([inFrench, inEnglish]).toEqual([0, 0])
})
