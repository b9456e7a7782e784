// Seeded. `FUZZ_SEED=other FUZZ_TIMES=10` searches further.

import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse as parseYaml } from 'yaml'
import { DiceError, roll } from '../../src/dice/index.ts'
import { seededDice } from '../../src/dice/rolling/sources.ts'
import { Refusal } from '../../src/engine/words/label.ts'
import { gameIds, loadGame } from '../../src/games/index.ts'
import { liveSurroundings } from '../../src/table/campaign/create.ts'
import { listsOf } from '../../src/table/campaign/lists/lists.ts'
import { seatsOf } from '../../src/table/campaign/seats/seats.ts'
import { readCharacterFile, writeCharacterFile } from '../../src/table/files/character-file.ts'
import { parseJson } from '../../src/table/files/json.ts'
import { readPack } from '../../src/table/files/packs.ts'
import { playScene } from '../../src/table/files/scene.ts'
import { readCampaignFile } from '../../src/table/files/testing.ts'
import { decodeText } from '../../src/table/files/text.ts'
import { memoryLedger } from '../../src/table/journal/journal.ts'
import { Table } from '../../src/table/table.ts'
import { allCommands, sampler, wordsIn } from './samples.ts'
import { evening, launch, midFight, partsOf } from './testing.ts'

const times = (count) => Array.from({ length: count * Number(process.env.FUZZ_TIMES ?? 1) }, (_, index) => index)
const oddTexts = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  '<script>',
  '\0',
  '\ud800',
  '{x}',
  '-1',
  'é'.repeat(300),
]
const oddValues = [...oddTexts, null, true, 0, -1, 0.5, 1e9, -1e9, 1e308, [], [[]], [null], {}, { id: 'x' }]

function fuzzer(name) {
  const die = seededDice(`${name} ${process.env.FUZZ_SEED ?? ''}`)
  const pick = (items) => items[die(items.length) - 1]

  /** A copy with one value replaced, removed or renamed, at any depth. */
  function mutated(value) {
    const keys = typeof value === 'object' && value !== null ? Object.keys(value) : []
    if (keys.length === 0 || die(12) === 1) return pick(oddValues)
    const [key, how] = [pick(keys), die(12)]
    const entries = Object.entries(value).flatMap(([each, inner]) => {
      if (each !== key) return [[each, inner]]
      return how === 1 ? [] : [how === 2 ? [pick(oddTexts), inner] : [each, mutated(inner)]]
    })
    return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries)
  }

  /** A copy with a stretch cut out, and something else in its place. */
  function garbled(text, pieces = [...'{}[]",:\\-e0 \n', '\\u12', 'tru', '\0', '']) {
    const at = die(text.length + 1) - 1
    return text.slice(0, at) + pick(pieces) + text.slice(die(6) === 1 ? text.length : at + die(4) - 1)
  }

  return { die, pick, mutated, garbled }
}

/** A refusal is a fine answer. Anything else that is thrown is a crash. */
async function survives(input, work) {
  try {
    return await work()
  } catch (thrown) {
    if (thrown instanceof Refusal || thrown instanceof DiceError) return undefined
    throw new Error(`Crashed on ${JSON.stringify(input)?.slice(0, 2000)}`, { cause: thrown })
  }
}

test('dice expressions', async () => {
  const { pick, garbled, die } = fuzzer('dice')
  const pieces = [...'d%!()+-*/<>=#{},', 'kh', 'r', '999999', '0', '1d1!', ' ']
  for (const _ of times(1000)) {
    const text = garbled(garbled(pick(['4d6kh3+2', '(2d6+1)*3', '3d6!>5', 'd%-1d4r1 # vite']), pieces), pieces)
    const rolled = await survives(text, () => roll(text, { source: die }))
    expect(rolled?.totals.every(Number.isFinite) ?? true, text).toBe(true)
  }
})

test('JSON is refused just where JavaScript refuses it, in whatever bytes it comes', async () => {
  const { garbled, die } = fuzzer('json')
  for (const _ of times(1000)) {
    const text = garbled('{"a": [1, -2.5e3, true, null, {"b": "\\u00e9\\n"}], "c": {}}')
    const expected = await Promise.resolve(text)
      .then(JSON.parse)
      .catch(() => undefined)
    expect(await survives(text, () => parseJson(text)), text).toEqual(expected)
    const bytes = Uint8Array.from({ length: die(12) - 1 }, () => [0, 0xff, 0xfe, 0x7b, die(256) - 1][die(5) - 1])
    await survives([...bytes], () => readCampaignFile(decodeText(bytes), loadGame))
  }
})

test('Foundry actors', async () => {
  const { mutated } = fuzzer('foundry')
  const games = [await loadGame('reve-de-dragon')]
  for (const name of ['traveller', 'creature']) {
    const actor = JSON.parse(readFileSync(`tests/fixtures/foundry/${name}.json`, 'utf8'))
    for (const turn of times(60)) await survives(turn, () => readCharacterFile(JSON.stringify(mutated(actor)), games))
  }
})

test.each(gameIds)(
  '%s: scene, character, content and campaign files; a campaign that is taken also opens',
  async (gameId) => {
    const { mutated, garbled, pick } = fuzzer(gameId)
    const server = await launch()
    const { id, game, gm } = await midFight(server, gameId)
    const scene = parseYaml(readFileSync(`examples/${gameId}/fight.yaml`, 'utf8'))
    const campaign = await server.call(`GET campaigns/${id}/file`, server.host)
    const pack = JSON.parse(readFileSync(`tests/stored/format-1/${gameId}.content.json`, 'utf8'))
    let opened = 0
    for (const turn of times(60)) {
      const document = mutated(scene)
      if (turn % 3 === 0) await survives(document, () => playScene(game, document, { seed: 1 }))
      const sheet = writeCharacterFile(game, mutated(pick(partsOf(gm.view, 'character'))))
      await survives(sheet, () => readCharacterFile(turn % 4 ? sheet : garbled(sheet), [game]))

      await survives(turn, () => readPack(JSON.stringify(mutated(pack)), game))

      const part = pick(['entities', 'entities', 'journal'])
      const text = JSON.stringify({ ...campaign, [part]: mutated(campaign[part]) })
      const file = await survives(turn, () => readCampaignFile(text, loadGame))
      if (!file) continue
      const ledger = memoryLedger()
      ledger.commit({ receipt: 'created', entities: file.entities, entries: file.journal })
      const table = new Table(game, ledger, liveSurroundings(Date.now))
      for (const seat of seatsOf(table.entities)) expect([table.view(seat.id), table.log(seat.id)]).toHaveLength(2)
      opened++
    }
    expect(opened).toBeGreaterThan(0)
  },
)

test('socket messages: each gets one answer, and none is a fault', async () => {
  const { mutated, garbled, pick, die } = fuzzer('socket')
  const server = await launch()
  const { gm, player } = await evening(server)
  const models = [
    { type: 'command', id: 'a', command: { type: 'strike', args: { who: 'aude' } } },
    { type: 'query', id: 'a', query: { type: 'log', before: gm.log[0].id } },
    { type: 'hello', token: 'x' },
  ]
  for (const client of [gm, player]) {
    for (const _ of times(300)) {
      const text = die(2) === 1 ? JSON.stringify(mutated(pick(models))) : garbled(JSON.stringify(pick(models)))
      client.socket.send(die(10) === 1 ? Buffer.from(text, 'utf16le') : text)
    }
    expect((await client.news()).filter(({ type }) => type === 'reply')).toHaveLength(times(300).length)
  }
  expect(server.faults).toEqual([])
})

test.each(gameIds)('%s: any command with any arguments; what is left still exports and imports', async (gameId) => {
  const { die, pick, mutated } = fuzzer(`commands ${gameId}`)
  const server = await launch()
  const { id, game, gm, player, hero } = await midFight(server, gameId)
  const words = [...wordsIn([gm.view, listsOf(game).map(({ kind, entries }) => [kind, Object.keys(entries)])])]
  const idOf = (kind) => pick([...partsOf(gm.view, kind), { id: hero }]).id
  const text = (field) => {
    if (die(10) === 1) return pick(oddTexts)
    if (['who', 'target'].includes(field)) return idOf('character')
    return ['fight', 'pending'].includes(field) ? idOf(field) : pick(words)
  }
  const commands = allCommands(game).filter(([type]) => type !== 'revoke')
  const samplers = commands.map(([type, { args }]) => [type, sampler(args, die, text)])
  let accepted = 0
  for (const turn of times(300)) {
    const [type, sample] =
      gm.pending && die(3) === 1 ? ['answerAll', () => ({ pending: gm.pending.id })] : pick(samplers)
    const args = die(5) === 1 ? mutated(sample()) : sample()
    const reply = await (turn % 5 ? gm : player).attempt(type, args)
    expect(server.faults, `${type} ${JSON.stringify(args)}`).toEqual([])
    if (!reply.refusal) accepted++
  }
  expect(accepted).toBeGreaterThan(20)
  const file = await server.call(`GET campaigns/${id}/file`, server.host)
  expect(await server.request('POST campaigns/import', server.host, file)).toEqual({
    status: 200,
    body: expect.anything(),
  })
})
