// Writes what a release promises, from the built package.
// - `node tests/stored/make.js surface` adds what is new to surface.txt, and takes nothing away.
// - `node tests/stored/make.js fixtures` writes the next `format-<n>` folder. It never touches one that exists.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { example, nextMove, partsOf, startFight, stock } from '../../bench/hosting/campaigns.js'
import { seededDice } from '../../dist/dice/index.js'
import { gameIds } from '../../dist/index.js'
import { listsOf } from '../../dist/table/campaign/lists/lists.js'
import { writeCampaignFile } from '../../dist/table/files/campaign-file.js'
import { writeCharacterFile } from '../../dist/table/files/character-file.js'
import { writePack } from '../../dist/table/files/packs.js'
import { surface } from './surface/index.js'
import { extended, readLines } from './surface/lines.js'

const here = fileURLToPath(new URL('.', import.meta.url))
const onePixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const wallClock = () => Date.UTC(2026, 0, 1, 20)

/** Something of every kind that a table keeps beside the game's own state. */
function furnish({ game, submit, view, seats: [, player] }) {
  const [{ id: who }, { id: other }] = partsOf(view(), 'character')
  const send = (type, args) => submit({ type, args })
  send('beginEvening', { name: 'Première soirée' })
  send('writePage', { title: 'Le passeur', text: 'Il ment.', shared: true })
  send('setPortrait', { who, image: `data:image/png;base64,${onePixel}` })
  send('setGroup', { name: 'Éclaireurs', party: [who] })
  send('addCharacters', { characters: [{ id: 'absent', name: 'Absent', sheet: partsOf(view(), 'character')[0] }] })
  if (game.goods) send('adjustPurse', { coins: 12 })
  send('setAside', { who: 'absent' })
  const list = listsOf(game).find(({ fixed, entries }) => !fixed && Object.keys(entries).length > 0)
  send('setContent', { kind: list.kind, entry: { ...Object.values(list.entries)[0], name: 'Fait maison' } })
  send('markPosted', {})
  send('say', { text: 'Bonsoir à tous.' })
  send('roll', { expression: '2d6+1', to: player })
  send('setNotes', { who, text: 'Doit trois sols au passeur.' })
  send('editCharacter', { who: other, edits: [{ path: ['name'], value: 'Quelqu’un d’autre' }] })
  send('undo', {})
}

/** Plays into the fight, and stops at a prompt if the game has any. */
function fight({ game, submit, view }) {
  submit(startFight(view()))
  const play = () => {
    submit(nextMove(game, view()))
    const isOn = partsOf(view(), 'fight').length > 0
    if (!isOn) submit({ type: 'undo' })
    return isOn
  }
  for (let move = 0; move < 6 && play(); move++);
  submit({ type: 'setRealDice', args: { realDice: true } })
  for (let move = 0; move < 10 && partsOf(view(), 'pending').length === 0 && play(); move++);
}

async function writeFixtures() {
  const folder = join(here, `format-${readdirSync(here).filter((name) => name.startsWith('format-')).length + 1}`)
  mkdirSync(folder)
  const campaigns = []
  for (const id of gameIds) {
    let ids = 0
    const surroundings = { dice: seededDice(id), newId: () => `id${++ids}`, wallClock }
    const campaign = await example(id, { players: 2, surroundings })
    furnish(campaign)
    fight(campaign)
    campaigns.push(campaign)
    const [hero] = partsOf(campaign.view(), 'character')
    writeFileSync(join(folder, `${id}.campaign.json`), [...writeCampaignFile(campaign.ledger)].join(''))
    writeFileSync(join(folder, `${id}.character.json`), writeCharacterFile(campaign.game, hero))
    writeFileSync(join(folder, `${id}.content.json`), writePack(campaign.game, campaign.view().content))
    copyFileSync(join(here, '../../examples', id, 'fight.yaml'), join(folder, `${id}.scene.yaml`))
  }
  // These tokens open this database and nothing else.
  const seats = stock(folder, campaigns, wallClock).map(({ id, game, tokens }) => [game.id, { id, tokens }])
  writeFileSync(join(folder, 'seats.json'), `${JSON.stringify(Object.fromEntries(seats), null, 2)}\n`)
}

async function writeSurface() {
  const list = join(here, 'surface.txt')
  const promised = readLines(readFileSync(list, 'utf8').split(/\r?\n/))
  writeFileSync(list, `${extended(promised, readLines(await surface())).join('\n')}\n`)
}

const write = { surface: writeSurface, fixtures: writeFixtures }[process.argv[2]]
if (!write) throw new Error('Say "surface" or "fixtures": see the top of this file.')
await write()
