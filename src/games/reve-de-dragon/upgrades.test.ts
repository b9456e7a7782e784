import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { memoryLedger, playScene } from '../../index.ts'
import { upgradeCampaign } from '../../table/upgrades/campaign.ts'
import { game } from './index.ts'

const released = JSON.parse(readFileSync('tests/stored/format-1/reve-de-dragon.campaign.json', 'utf8')).entities
  .settings
const published = {
  d20Inclusive: true,
  luckRecovery: true,
  initiativeTiers: true,
  publishedParticulars: true,
  generousSleep: true,
  dailyHealingRetry: true,
  freeDespair: true,
}

test.each([
  ['the published preset', published, true],
  ['the text preset', {}, undefined],
  ['settings of its own', { ...published, freeDespair: false }, undefined],
])(
  'RDD-66 a released campaign with %s counts dawns only if it is the published one',
  (_name, chosen, healingByDawns) => {
    const ledger = memoryLedger()
    ledger.commit({ receipt: 'released', entities: new Map([['settings', { ...released, ...chosen }]]), entries: [] })
    upgradeCampaign(game, ledger)
    expect(ledger.entities().get('settings')).toEqual({ ...released, ...chosen, healingByDawns })
  },
)

test.each([
  [{}, 0],
  [{ preset: 'text' }, 0],
  [{ preset: 'published' }, 1],
  [{ settings: published }, 1],
  [{ settings: { ...published, healingByDawns: false } }, 0],
])('RDD-66 in a scene with %j, a day and 100 seconds bring %i healing checks', (rules, checks) => {
  const characters = { a: { wounds: { cut: { grade: 'light', firstAid: true } } } }
  const commands = [{ advance: { seconds: 86_500 } }]
  const { entries } = playScene(game, { game: game.id, seed: 'a', time: 86_300, characters, commands, ...rules })
  const events = entries.flatMap((entry) => entry.events)
  expect(events.filter(({ type, rule }) => type === 'rolled' && rule === 'RDD-54')).toHaveLength(checks)
})
