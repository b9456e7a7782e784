import { expect, test } from 'vitest'
import { en, like, tableOf } from '../testing.ts'

const table = () => tableOf({ a: like() })
const weather = (dice: number[]) =>
  table()
    .send('rollWeather', {}, dice)
    .ofType('weather')
    .map(({ text }) => en(text))

test('RDD-82: the example, with no die for the rain of a clear sky', () => {
  expect(weather([7, 3, 4, 6, 16, 8, 3, 1])).toEqual([
    'Wind: violent storm, east',
    'Sea: very rough, north',
    'Sky: clear',
    'Rain: none',
    'Temperature: seasonal',
  ])
})

test('RDD-82: rain starts at a cloud of 4, and the d2 gives heat as well as cold', () => {
  expect(weather([8, 1, 7, 7, 8, 10, 4, 5, 4, 1])).toEqual([
    'Wind: calm',
    'Sea: enormous, south-west',
    'Sky: scattered clouds',
    'Rain: drizzle',
    'Temperature: mild',
  ])
  expect(weather([1, 1, 1, 1, 3, 7, 8, 2]).slice(3)).toEqual(['Rain: none', 'Temperature: cold'])
})

test('RDD-82: our seven cards give way to a deck of 21', () => {
  const t = table()
  const add = (count: number) => {
    const cards = Array.from({ length: count }, (_, at) => [
      `c${at}`,
      { entry: { name: `Card ${at + 1}` }, backstage: true },
    ])
    t.send('importContent', { content: { tarot: Object.fromEntries(cards) } })
  }
  expect(t.send('drawTarot', {}, [7]).sides).toEqual([7])
  add(20)
  expect(t.send('drawTarot', {}, [1]).sides).toEqual([27])
  add(21)
  const events = t.send('drawTarot', {}, [21])
  expect([events.sides, en(events.first('tarotDrawn').card)]).toEqual([[21], 'Card 21'])
})

test('RDD-82: a name is two syllables', () => {
  const t = table()
  t.send('importContent', { content: { syllables: { own: { entry: { name: 'Own', syllables: 'éa, KO;  ri' } } } } })
  const { names } = t.send('drawNames', { syllables: 'own', count: 2 }, [1, 2, 3, 3]).first('namesDrawn')
  expect(names.list).toEqual([{ text: 'Éako' }, { text: 'Riri' }])
  expect(t.refusal('drawNames', { syllables: 'none' })).toBe('nothingToDraw')
})

test('RDD-82: players see a draw only if the GM shows it, and make none', () => {
  const t = table()
  const player = t.seat('a')
  const seen = (args: object) =>
    t.table.show(player, t.table.submit('gm', { type: 'drawTarot', args }, { script: { dice: [1] } }).added).length
  expect([seen({}), seen({ secret: false })]).toEqual([0, 1])
  expect(t.by(player).refusal('rollWeather')).toBe('gmOnly')
})
