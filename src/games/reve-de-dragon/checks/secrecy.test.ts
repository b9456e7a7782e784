import { expect, test } from 'vitest'
import { refusalOf } from '../../testing.ts'
import { like, tableOf } from '../testing.ts'
import { DAY } from '../time/calendar.ts'

// Figures that nothing else in the game has, so that a leak can be searched for.
const beast = {
  kind: 'creature',
  role: 'foe',
  characteristics: { strength: 29 },
  maxLife: 777,
  maxEndurance: 888,
  damageBonus: -37,
  naturalProtection: -7,
  skills: { bite: { kind: 'bite', score: 43, level: -6, damage: 41 }, dodge: { kind: 'dodge', score: 47, level: -8 } },
}
const figures = /(?<!RDD-)\b(777|888|887|29|37|41|43|47|86)\b/

function evening() {
  const t = tableOf({
    a: like({ luckPoints: 12, skills: { astrology: 0 } }),
    beast,
    lurker: { ...beast, hidden: true },
  })
  const player = t.seat('a')
  const known = () => {
    const { entries } = t.table.log(player)
    const seen = { view: t.table.view(player), events: entries.flatMap(({ events }) => events) }
    return { ...seen, text: JSON.stringify([seen, entries], (key, value) => (key === 'sentAt' ? 0 : value)) }
  }
  return { t, player, known }
}

test('a player sees a foe’s dice and wounds, but no figure of it, in view, log or prompt', () => {
  const { t, player, known } = evening()
  t.send('startFight', { sides: { party: ['a'], foes: ['beast'] } })
  t.send('beginRound', {}, [1, 1])
  t.by(player).live('attack', { who: 'a' }, [60, 60, 1, 1, 10, 1])
  t.live('attack', { who: 'beast' }, [1])
  expect(known().view[`pending:${t.pending().id}`].prompts[0].for).toBe('defence')
  expect(known().text).not.toMatch(figures)
  t.by(player).answer({ option: 'none' }, [1, 1, 10, 1, 1])
  const { text, events, view } = known()
  expect(text).not.toMatch(figures)
  expect(events).toContainEqual(expect.objectContaining({ type: 'lightlyWounded', who: 'beast' }))
  const told = events.filter(({ who, rule }) => who === 'beast' || rule === 'RDD-40' || rule === 'RDD-38')
  expect(told.filter((event) => 'working' in event || 'amount' in event)).toEqual([])
  expect(view['character:beast']).toBeUndefined()
  expect(JSON.stringify(t.table.log('gm'))).toMatch(figures)
})

test('a hidden foe leaves no trace, in a fight or under the GM’s hand', () => {
  const { t, player, known } = evening()
  t.send('startFight', { sides: { party: ['a'], foes: ['beast', 'lurker'] }, keepHidden: true })
  const before = known().text
  t.send('injure', { party: ['lurker'] }, [5, 5, 10, 1, 1, 2])
  t.send('strain', { party: ['lurker'], kind: 'endurance', amount: 1 })
  t.send('groupCheck', { party: ['lurker'], skill: 'vigilance' }, [50])
  expect(known().events).toEqual(JSON.parse(before)[0].events)
  for (const who of ['a', 'beast', 'lurker']) t.send('declare', { who, intention: 'none' })
  t.send('beginRound')
  expect(t.send('beginRound').reported).toEqual(expect.arrayContaining(['upkeep', 'bled']))
  expect(known().text).not.toMatch(/lurker|upkeep/)
  const declare = (target) => refusalOf(() => t.by(player).live('declare', { who: 'a', intention: 'fight', target }))
  expect(declare('lurker')).toBe(declare('nobody'))
})

test('RDD-15 a player learns nothing of the astral number from a luck roll, a reading or a dawn', () => {
  const seen = (number, reading) => {
    const { t, player, known } = evening()
    t.send('editWorld', { edits: [{ path: ['stars', '0'], value: number }] })
    t.by(player).live('check', { who: 'a', score: 'luckPoints' }, [1])
    t.by(player).live('readStars', { who: 'a' }, reading)
    t.advance(DAY, [5, number])
    return known().text
  }
  // Told 8 both times: rightly, then wrongly.
  expect(seen(8, [50])).toBe(seen(2, [70, 6]))
})

test('a secret check is not seen, and asks the player nothing', () => {
  const { t, known } = evening()
  const before = known().text
  t.live('groupCheck', { party: ['a'], skill: 'vigilance', secret: true }, [90])
  expect([known().text, t.pending()]).toEqual([before, undefined])
})
