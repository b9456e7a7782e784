import { describe, expect, it } from 'vitest'
import { translator } from '../../src/engine/words/translate.ts'
import { highlightsOf } from '../../src/table/narration/highlights.ts'
import { wordingOf } from '../../src/table/narration/wording.ts'
import { games } from './games.ts'
import { answerAll, fightOn } from './moves.ts'
import { gather, openSession } from './session.ts'

describe.each(games)('%s', (id, { game, reader }) => {
  it('says which of its events are wounds and experience', () => {
    const highlights = Object.values(game.events).map(({ highlight }) => highlight)
    expect(highlights).toEqual(expect.arrayContaining(['wound', 'experience']))
  })

  it('words an evening’s highlights in both languages, with no hidden character', async () => {
    const session = await openSession(game, reader, `${id} highlights`)
    const { table, must, all, player } = session
    gather(session, {})
    answerAll(session)
    const side = (isFoe) => all('character').flatMap(({ id, role }) => ((role === 'foe') === isFoe ? id : []))
    must('startFight', { sides: { party: side(false), foes: side(true) } })
    answerAll(session)
    fightOn(session, all('fight')[0].id, 8)
    must('addNeutral', { name: 'Traîtresse' })
    must('addNeutral', { id: 'mayor', name: 'Gauvard', hidden: false })
    const roles = Object.fromEntries(all('character').map(({ id, role }) => [id, role]))
    for (const language of ['fr', 'en'] as const) {
      const t = translator(language, await wordingOf(language, game), (key) => expect.unreachable(key))
      for (const seat of ['gm', player]) {
        const { entries } = table.query(seat, { type: 'log', limit: 300 })
        const text = highlightsOf(game, t, entries, roles).join('\n')
        expect(text).toMatch(/^(Rencontres|People met).*Renfort.*Gauvard$/m)
        expect(text).toMatch(/^(Blessures|Wounds)/m)
        expect(text).not.toMatch(/Traîtresse|undefined/)
      }
    }
  })
})
