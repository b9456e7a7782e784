import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { game } from '../src/games/reve-de-dragon/index.ts'
import { playScene } from '../src/index.ts'

it('plays the example campaign: loot, an absence, a split party and a death', () => {
  const { entities } = playScene(game, parse(readFileSync('examples/reve-de-dragon/campaign.yaml', 'utf8'))).table
  const [orane, sabine, stash] = ['character:orane', 'character:sabine', 'stash'].map((key) => entities.get(key))
  // 100 deniers make three shares of 33. Orane ends with her own and Merle's: 300 + 50 + 2 × 33.
  expect([orane.purse, sabine.purse, stash.purse]).toEqual([416, 33, 1])
  expect(Object.values(orane.weapons).map(({ kind }) => kind)).toEqual(['dragonSword', 'dagger'])
  expect(Object.values(stash.goods).length).toBeGreaterThanOrEqual(3)
  // RDD-43: four hours of sleep clear four segments, which hold her 12 boxes.
  expect(sabine.fatigue).toBe(0)
  expect(entities.get('away:merle')).toMatchObject({ why: 'dead', character: { dead: true, purse: 0, weapons: {} } })
  expect(entities.get('clock').now).toBe(86_400 + 14_400)
  expect(entities.get('groups')).toEqual({})
})
