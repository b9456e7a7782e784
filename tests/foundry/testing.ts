import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesAt } from '../../src/cli/folder.ts'
import { Terminal } from '../../src/cli/terminal.ts'
import { seededDice } from '../../src/dice/rolling/sources.ts'
import { translator } from '../../src/engine/words/translate.ts'
import { game } from '../../src/games/reve-de-dragon/index.ts'
import { openLevel } from '../../src/store/imports/level-db.ts'
import { importInto } from '../../src/table/adventure/import.ts'
import { createCampaign } from '../../src/table/campaign/create.ts'
import { convertFoundry } from '../../src/table/foundry/convert.ts'
import { bundleOf } from '../../src/table/foundry/pieces.ts'
import { foundryWording } from '../../src/table/foundry/words.ts'
import { memoryLedger } from '../../src/table/journal/journal.ts'
import { wordingOf } from '../../src/table/narration/wording.ts'

export const fixtures = 'tests/fixtures/foundry'
/** Real files, which are not ours to ship. */
export const samples = join(process.env.PARAVENT_SAMPLES ?? 'samples', 'reve-de-dragon')

async function strictTranslator(language) {
  return translator(language, [...(await wordingOf(language, game)), await foundryWording(language, game)], (key) => {
    throw new Error(`No message ${key}`)
  })
}
const [en, fr] = [await strictTranslator('en'), await strictTranslator('fr')]

/** In English, once it is known to read in French too. */
export function worded(label) {
  fr(label)
  return en(label)
}

export const filesIn = (path) => filesAt(path, new Terminal('en'))

export function file(path, content) {
  const bytes = Buffer.from(
    typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
  )
  return { path, size: bytes.length, bytes: async () => bytes }
}

export const pack = (path, ...documents) => file(path, documents.map((each) => `${JSON.stringify(each)}\n`).join(''))

export async function converted(...files) {
  const { pieces, skipped } = await convertFoundry(game, files.flat(), { language: 'en', openLevel })
  const bundle = bundleOf(pieces)
  return {
    pieces,
    bundle,
    skipped: skipped.map(({ name, reason }) => `${name}: ${worded(reason)}`),
    warnings: pieces.flatMap(({ warnings }) => warnings.map(worded)),
    listings: (kind) => Object.values(bundle.content[kind] ?? {}),
    idOf: (kind, name) => Object.entries(bundle.content[kind]).find(([, { entry }]) => entry?.name === name)[0],
    page: (title) => bundle.pages.find((page) => page.title === title),
  }
}

/** What a page sends to have one of our LevelDB folders read. */
export function levelRequest(path) {
  const folder = join(fixtures, 'level', path)
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))])
  const query = `?${new URLSearchParams(files.map(([name, bytes]) => [name, bytes.length]))}`
  return { query, body: Buffer.concat(files.map(([, bytes]) => bytes)) }
}

/** An empty campaign, with one player at its table. */
export function campaign() {
  let ticks = 0
  const surroundings = { dice: seededDice(1), newId: () => `n${++ticks}`, wallClock: () => ++ticks }
  const table = createCampaign(game, memoryLedger(), surroundings, { name: 'Test' })
  const gm = (type, args?) => table.submit('gm', { type, args })
  const seat = table.requestSeat({ name: 'Noé', role: 'player' })
  gm('admit', { seat })
  return {
    table,
    gm,
    bring: (bundle) => importInto(table, JSON.parse(JSON.stringify(bundle))).result,
    seenByPlayer: () => JSON.stringify([table.view(seat), table.log(seat)]),
  }
}
