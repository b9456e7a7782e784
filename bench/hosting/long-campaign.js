// A weekly Rêve de Dragon campaign, played from a seed: checks, talk, a fight, rest, pages, a picture and a summary each
// evening. `node bench/hosting/long-campaign.js 50` builds one, and says where it is.
import { createHash } from 'node:crypto'
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { crc32, deflateSync } from 'node:zlib'
import { seededDice } from '../../dist/dice/rolling/sources.js'
import { createCampaign, gmSeat, loadGame, Refusal } from '../../dist/index.js'
import { migrations } from '../../dist/store/database/format.js'
import { Store } from '../../dist/store/store.js'
import { nextMove, partsOf } from './campaigns.js'

const id = 'long'
const entriesPerEvening = 112
const week = 7 * 86_400_000
const syllables = 'ba ré mon tu lin go ché va dre pon sau le mi cor ne fa'.split(' ')

/** Words, ids and pictures, all drawn from one die. */
function inventions(die) {
  const pick = (list) => list[die(list.length) - 1]
  const word = () => Array.from({ length: die(4) }, () => pick(syllables)).join('')
  const name = () => `${word()}${pick(syllables)}`.replace(/^./, (first) => first.toUpperCase())
  const sentence = () => `${name()} ${Array.from({ length: 13 }, word).join(' ')}.`
  const scene = () =>
    `## ${name()}\n\n${sentence()} Un jet de VUE/Vigilance à -2. ${sentence()}\n\n> [!lire]\n> ${sentence()}\n\n`
  function text(length, piece = () => `${sentence()} `) {
    let whole = ''
    while (whole.length < length) whole += piece()
    return whole
  }
  const newId = () => Array.from({ length: 12 }, () => (die(36) - 1).toString(36)).join('')
  return { pick, name, sentence, text, page: () => text(5000, scene), newId, picture: () => noise(die, 250) }
}

/** A square PNG of grey noise, which takes a byte for each pixel. */
function noise(die, side) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex')
  const chunk = (type, ...data) => {
    const body = Buffer.concat([Buffer.from(type), ...data])
    return [word(body.length - 4), body, word(crc32(body))]
  }
  const rows = Uint8Array.from({ length: (side + 1) * side }, (_, at) => (at % (side + 1) === 0 ? 0 : die(256) - 1))
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...chunk('IHDR', word(side), word(side), Buffer.from([8, 0, 0, 0, 0])),
    ...chunk('IDAT', deflateSync(rows)),
    ...chunk('IEND'),
  ])
}

class WeeklyGame {
  entries = 0
  seats = [gmSeat]

  constructor(table, invent) {
    this.table = table
    this.invent = invent
  }

  send(type, args, seat = gmSeat) {
    const { added } = this.table.submit(seat, { type, args })
    this.entries += added.length
    return added
  }

  /** For what the dice may have made impossible, such as a check by someone who has fainted. */
  attempt(type, args, seat) {
    try {
      this.send(type, args, seat)
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown
    }
    this.answerPrompts()
  }

  /** The entities in play, which is all that the tactics read. */
  stage() {
    return Object.fromEntries([...this.table.entities].filter(([key]) => !/^(page|away|shown|picture):/.test(key)))
  }

  answerPrompts() {
    for (;;) {
      const key = [...this.table.entities.keys()].find((each) => each.startsWith('pending:'))
      if (!key) return
      this.send('answerAll', { pending: this.table.entities.get(key).id })
    }
  }

  heroes() {
    return partsOf(this.stage(), 'character').filter(({ role }) => role === 'player')
  }

  async seatPlayers() {
    const { characters } = await this.table.game.example('fr')
    this.models = characters.map(({ sheet }) => sheet).filter(({ role }) => role === 'player')
    for (let rank = 1; rank <= 5; rank++) {
      const seat = this.table.requestSeat({ name: `Joueur ${rank}`, role: 'player', character: this.newHero(rank) })
      this.send('admit', { seat })
      this.seats.push(seat)
    }
  }

  newHero(rank) {
    const who = this.invent.newId()
    const sheet = this.models[rank % this.models.length]
    this.send('addCharacters', { characters: [{ id: who, sheet, name: this.invent.name() }] })
    return who
  }

  prepare(evening) {
    const { invent } = this
    const [parent, page] = [invent.newId(), invent.newId()]
    const picture = this.table.addPicture(gmSeat, `plan-${evening}.png`, invent.picture())
    this.send('addPage', { id: parent, title: `Chapitre ${evening}`, text: `![[${picture}]]\n\n${invent.page()}` })
    this.send('addPage', { title: invent.name(), text: invent.page(), parent })
    this.send('addPage', { id: page, title: `Lettre de ${invent.name()}`, text: invent.text(1500), parent })
    this.send('show', { what: { picture, title: `Plan ${evening}` } })
    if (evening % 2 === 0) this.send('show', { what: { page } })
    if (evening % 5 === 0)
      this.send('addPage', { title: `Notes ${evening}`, text: invent.text(2000), shared: true }, this.seats[1])
  }

  /** Against two brigands, for thirty moves at most. */
  fight() {
    const foes = [this.invent.newId(), this.invent.newId()]
    const characters = foes.map((who) => ({ id: who, template: 'brigand', name: this.invent.name(), role: 'foe' }))
    this.send('addCharacters', { characters })
    this.attempt('startFight', { sides: { party: this.heroes().map((hero) => hero.id), foes } })
    for (let moves = 0; moves < 30; moves++) {
      const move = nextMove(this.table.game, this.stage())
      if (move) this.attempt(move.type, move.args)
    }
    this.attempt('endFight', {})
    return foes
  }

  replaceTheDead() {
    for (const [rank, seat] of this.seats.entries()) {
      const who = this.table.seat(seat).characters.at(-1)
      if (!this.table.entities.get(`character:${who}`)?.dead) continue
      this.send('setAside', { who, why: 'dead' })
      this.send('admit', { seat, characters: [this.newHero(rank)] })
    }
  }

  rest() {
    this.attempt('advance', { seconds: 86_400 })
    for (let halts = 0; halts < 10 && this.table.entities.get('clock').destination; halts++)
      this.attempt('resumeTime', {})
  }

  play(evening) {
    const { invent } = this
    const [mark] = this.send('beginEvening', { name: `Soirée ${evening}` })
    this.prepare(evening)
    for (const [rank, who] of this.fight().entries()) {
      const offstage = partsOf(Object.fromEntries(this.table.entities), 'away').length
      if (offstage < evening * 1.62) this.attempt('setAside', { who, why: rank === 0 ? 'dead' : 'reserve' })
      else this.attempt('removeCharacter', { who })
    }
    this.rest()
    this.replaceTheDead()
    while (this.entries < evening * entriesPerEvening) {
      const seat = invent.pick(this.seats.slice(1))
      const who = this.table.seat(seat).characters.at(-1)
      this.attempt('check', { who, score: invent.pick(['sight', 'agility', 'will']), skill: 'vigilance' }, seat)
      if (invent.pick([true, false])) this.send('say', { text: invent.sentence() }, seat)
    }
    this.send('describeEvening', { id: mark.id, summary: invent.text(2100) })
  }
}

async function build(data, evenings) {
  const game = await loadGame('reve-de-dragon')
  const invent = inventions(seededDice('long campaign'))
  let now = Date.UTC(2026, 0, 1) - evenings * week
  const surroundings = { dice: seededDice('its dice'), newId: invent.newId, wallClock: () => (now += 30_000) }
  const store = new Store(data, () => now)
  try {
    await store.createCampaign(id, game.id, (ledger) =>
      createCampaign(game, ledger, surroundings, { name: 'Le long voyage' }),
    )
    const weekly = new WeeklyGame(store.open(game, id, surroundings), invent)
    await weekly.seatPlayers()
    for (let evening = 1; evening <= evenings; evening++) {
      now = Date.UTC(2026, 0, 1, 19) - (evenings - evening + 1) * week
      store.together(() => weekly.play(evening))
    }
    const tokens = weekly.seats.map((seat) => store.tokens.issue({ kind: 'seat', campaign: id, seat }))
    return { id, evenings, entries: weekly.entries, seats: weekly.seats, tokens }
  } finally {
    store.close()
  }
}

/** The folder that holds it. It is built again only when this file or the database's format changes. */
async function built(evenings) {
  const version = createHash('sha256')
    .update(readFileSync(import.meta.filename))
    .update(migrations.join())
    .digest('hex')
  const folder = join(tmpdir(), `paravent-long-${evenings}-${version.slice(0, 8)}`)
  if (existsSync(folder)) return folder
  const draft = mkdtempSync(`${folder}-`)
  try {
    writeFileSync(join(draft, 'facts.json'), JSON.stringify(await build(join(draft, 'data'), evenings)))
    if (!existsSync(folder)) renameSync(draft, folder)
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
  return folder
}

/**
 * Makes `data` a data folder that holds the campaign, after that many evenings. Gives its `id`, its number of `entries`,
 * and its `seats` with their `tokens`: the GM's, then five players'.
 */
export async function longCampaign(data, evenings) {
  const folder = await built(evenings)
  cpSync(join(folder, 'data'), data, { recursive: true })
  return JSON.parse(readFileSync(join(folder, 'facts.json'), 'utf8'))
}

if (process.argv[1] === import.meta.filename) console.log(await built(Number(process.argv[2] ?? 50)))
