import { describe, expect, it } from 'vitest'
import { gameIds, loadGame } from '../../src/games/index.ts'
import { testKit } from '../../src/games/testing.ts'
import { loadCheckReader } from '../../src/table/story/checks.ts'
import { corpus } from './check-corpus.ts'

const unmarked = (sentence) => sentence.replace(/[⟦⟧]/g, '')

describe.each(gameIds)('checks in the prose of %s', async (id) => {
  const game = await loadGame(id)
  const { command } = await game.checkWording()
  const { testTable } = await testKit(game)
  const { own, checks, text } = corpus[id]

  function tableWithOwnSkill() {
    const t = testTable({ ann: { role: 'player' }, bob: { role: 'player' } }, { seed: id })
    t.live('setContent', own)
    return t
  }
  const read = await loadCheckReader(game, { ...tableWithOwnSkill().context(), isGm: true })

  it.each(checks)('reads %j', (sentence, ...args) => {
    const written = [...sentence.matchAll(/⟦([^⟧]+)⟧/g)].map(([, check]) => check)
    const found = read(unmarked(sentence))
    expect(found.map(({ text, args }) => [text, args])).toEqual(written.map((check, index) => [check, args[index]]))
    expect(found.map(({ start, end }) => unmarked(sentence).slice(start, end))).toEqual(written)
  })

  it.each(text)('leaves %j as text', (sentence) => {
    expect(read(sentence)).toEqual([])
  })

  const allArgs = checks.flatMap(([sentence]) => read(unmarked(sentence)).map(({ args }) => args))

  it('gives arguments that a table takes', () => {
    const refusals = allArgs.map((args) => tableWithOwnSkill().refusal(command, { who: 'ann', ...args }, null))
    expect(refusals).toEqual(allArgs.map(() => 'accepted'))
  })

  it.skipIf(id === 'sans-des')('rolls for a whole party at once, even for players who keep real dice', () => {
    const t = tableWithOwnSkill()
    for (const who of ['ann', 'bob']) t.by(t.seat(who)).live('setRealDice', { realDice: true })
    const group = command === 'check' ? 'groupCheck' : 'groupTest'
    for (const args of allArgs) {
      const { rolls } = t.live(group, { party: ['ann', 'bob'], ...args, atOnce: true })
      expect(t.pending()).toBeUndefined()
      if (id !== 'lyonesse') expect(new Set(rolls.map(({ by, who }) => by ?? who))).toEqual(new Set(['ann', 'bob']))
    }
    t.live(group, { party: ['ann', 'bob'], ...allArgs[0] })
    expect(t.pending().prompts).toHaveLength(2)
  })
})
