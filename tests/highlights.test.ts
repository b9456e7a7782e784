import { expect, it } from 'vitest'
import { gameIds, loadGame } from '../src/games/index.ts'
import { liveSurroundings, memoryLedger, recap, translator, wordingOf } from '../src/index.ts'
import { createExample } from '../src/table/campaign/create.ts'
import { highlightsOf } from '../src/table/narration/highlights.ts'
import { evening, t, toy } from '../src/table/testing.ts'

const names = { aude: 'Aude', w1: 'Wolf 1', w2: 'Wolf 2' }
const roles = { aude: 'player', w1: 'foe', w2: 'foe' }
const text = (text) => ({ text })

async function told(gameId, events, more = {}) {
  const game = await loadGame(gameId)
  const entries = events.map((event) => ({ kind: 'action', undone: false, events: [event], names, ...more }))
  return highlightsOf(game, translator('en', await wordingOf('en', game)), entries, roles)
}

it('opens a recap, when asked, with what its reader saw and was not undone', () => {
  const e = evening()
  const start = e.table.log('gm').entries.at(-1).id
  e.gm('addPage', { id: 'mill', title: 'The [mill]', text: 'a' })
  e.gm('addPage', { id: 'cave', title: 'The cave', text: 'a' })
  e.gm('show', { what: { page: 'mill' } })
  e.gm('show', { what: { page: 'cave' }, to: [e.ann] })
  e.gm('addNeutral', { name: 'Mayor', hidden: false })
  e.gm('addNeutral', { name: 'Spy' })
  e.gm('addNeutral', { name: 'Mistake', hidden: false })
  e.gm('undo')
  e.gm('addToStash', { name: 'Key' })
  e.gm('setAside', { who: 'wolf', why: 'dead' })
  const recapFor = (seat, options) => recap(toy, t, e.table.query(seat, { type: 'log', after: start }).entries, options)
  const log = recapFor(e.bob, {})
  expect(log).toMatch(/^GM: .*The \[mill\]/)
  expect(recapFor(e.bob, { highlights: true })).toBe(
    `Highlights\n  Places and handouts: The [mill]\n  People met: Mayor\n  Finds: Key\n  Deaths: Wolf\n\nIn full\n\n${log}`,
  )
  expect(recapFor(e.ann, { highlights: true, format: 'markdown' })).toContain(
    '**Highlights**\n- Places and handouts: The \\[mill\\], The cave\n',
  )
  expect(recapFor('gm', { highlights: true, format: 'bbcode' })).toContain(
    '[list][*]Places and handouts: The (mill), The cave\n[*]People met: Mayor\n',
  )
})

it('adds up the party’s experience, and counts its wounds and those whom it fought', async () => {
  const wound = (who) => ({ type: 'lightlyWounded', who, grade: 'light', location: text('arm') })
  const gain = (amount) => ({ type: 'xpGained', who: 'aude', what: text('Dodge'), amount })
  const events = [wound('aude'), wound('w1'), wound('aude'), gain(2), gain(3), { type: 'died', who: 'w2' }]
  expect(await told('reve-de-dragon', events, { fight: { id: 'f', round: 1 } })).toEqual([
    'People met: Wolf ×2',
    'Wounds: Aude — Light wound (arm) ×2',
    'Deaths: Wolf 2',
    expect.stringMatching(/^Experience: Aude — Dodge.*\+5$/),
  ])
})

it('counts the blows of the diceless game that did harm', async () => {
  const blow = (type, who, target, harmed) => ({
    type,
    who,
    target,
    harmed,
    means: text('claws'),
    working: text(''),
    count: 1,
    damage: 1,
    sum: text(''),
    left: 1,
    most: 2,
  })
  const events = [
    blow('strikes', 'w1', 'aude', true),
    blow('strikes', 'w1', 'aude', false),
    blow('struck', 'w1', 'aude', true),
    blow('suffers', 'aude', null, true),
  ]
  expect(await told('sans-des', events)).toEqual(['Wounds: Aude — Hit ×2'])
})

it('keeps the five rarest of the remarkable rolls, in their order', async () => {
  const roll = (face, grade) => ({
    type: 'rolled',
    who: 'aude',
    label: text('Dodge'),
    sides: 100,
    faces: [face],
    grade,
  })
  const rolls = [
    roll(100, 'total-failure'),
    roll(1, 'success'),
    ...[9, 2, 12, 5, 7].map((face) => roll(face, 'particular')),
  ]
  const [line] = await told('reve-de-dragon', rolls)
  expect(line.match(/\d+(?= on)/g)).toEqual(['100', '9', '2', '5', '7'])
})

it.each(gameIds.filter((id) => id !== 'lyonesse'))(
  '%s: follows a death that the GM declares, then takes back',
  async (id) => {
    const game = await loadGame(id)
    const table = await createExample(
      game,
      memoryLedger(),
      liveSurroundings(() => 0),
      'en',
    )
    const t = translator('en', await wordingOf('en', game))
    const [{ id: who, name }] = table.invitation().characters
    function deathsAfter(value) {
      table.submit('gm', { type: 'editCharacter', args: { who, edits: [{ path: ['dead'], value }] } })
      return highlightsOf(game, t, table.log('gm').entries).filter((line) => line.startsWith('Deaths'))
    }
    expect([deathsAfter(true), deathsAfter(false)]).toEqual([[`Deaths: ${name}`], []])
  },
)
