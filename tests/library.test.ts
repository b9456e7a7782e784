import { expect, it } from 'vitest'
import { derivedOf, gmSeat, loadGame, playScene, translator, wordingOf } from '../src/index.ts'

async function refusalIn(id, scene) {
  const game = await loadGame(id)
  const t = translator('en', await wordingOf('en', game))
  try {
    playScene(game, { game: id, characters: { ann: {} }, ...scene })
  } catch (thrown) {
    return t(thrown.reason)
  }
}

it.each([
  ['reve-de-dragon', { check: { who: 'ann', score: 'agility', skill: 'climb' } }, 'climbing'],
  ['reve-de-dragon', { retireContent: { kind: 'herb', id: 'mint' } }, 'falseSuppure'],
  ['redon', { check: { who: 'ann', skill: 'climb' } }, 'animalTraining'],
  ['lyonesse', { check: { who: 'ann', aptitude: 'climb' } }, 'strength'],
  ['terres-indecises', { test: { who: 'ann', skill: 'climb' } }, 'dodge'],
  ['sans-des', { breathe: { who: 'bob' } }, 'ann'],
])('%s lists the known ids for %j', async (id, command, known) => {
  expect(await refusalIn(id, { commands: [command] })).toMatch(new RegExp(`Known ids: .*\\b${known}\\b`))
})

it('RED-54: an unknown fencing move is refused, but a sheet may arrive before its move', async () => {
  const training = { fencer: true, moves: ['renan', 'nevers'] }
  expect(await refusalIn('redon', { characters: { ann: { training } } })).toMatch(/“nevers”.* Known ids: renan, /)
  const commands = [{ setContent: { kind: 'move', id: 'nevers', entry: { name: 'Nevers' } } }]
  expect(await refusalIn('redon', { characters: { ann: { training } }, commands })).toBeUndefined()

  const { table } = playScene(await loadGame('redon'), { game: 'redon', characters: {} })
  const send = (type, args) => table.submit(gmSeat, { type, args })
  const learn = (value) => send('editCharacter', { who: 'ann', edits: [{ path: ['training', 'moves'], value }] })
  send('addCharacters', { characters: [{ id: 'ann', name: 'Ann', sheet: { training } }] })
  learn(['nevers', 'quitterface'])
  expect(() => learn(['nevers', 'jarnac'])).toThrow(expect.objectContaining({ code: 'unknownEntry' }))
  expect(table.view(gmSeat)['character:ann'].training.moves).toEqual(['nevers', 'quitterface'])
})

it('works out a sheet’s derived values', async () => {
  const sheet = { characteristics: { size: 12, constitution: 15, strength: 13, agility: 10 } }
  expect(derivedOf(await loadGame('reve-de-dragon'), sheet)).toMatchObject({ life: 14, melee: 11 })
})
