import { seededDice } from '../../dice/rolling/sources.ts'
import { contextOf, entitiesOfKind } from '../../engine/entities.ts'
import { Refusal } from '../../engine/words/label.ts'
import { languages, translator } from '../../engine/words/translate.ts'
import { createCampaign } from '../../table/campaign/create.ts'
import { memoryLedger } from '../../table/journal/journal.ts'
import { wordingOf } from '../../table/narration/wording.ts'
import { dangers } from './content/tables.ts'
import { game } from './index.ts'
import { qualities } from './sheet/qualities.ts'
import { activities, conditions, woundKinds } from './sheet/sheet.ts'

export const [fr, en] = await Promise.all(
  languages.map(async (language) =>
    translator(language, await wordingOf(language, game), (key) => {
      throw new Error(`No wording for ${key}`)
    }),
  ),
)

/** A sheet in short: qualities by name beside any other field, and `gear` as types, each under its own id. */
function sheetOf(id, { gear = [], ...given }) {
  const fields = Object.entries(given)
  const isQuality = ([key]) => qualities.includes(key)
  return {
    name: id,
    ...Object.fromEntries(fields.filter((field) => !isQuality(field))),
    qualities: Object.fromEntries(fields.filter(isQuality)),
    belongings: { ...Object.fromEntries(gear.map((type) => [type, type])), ...given.belongings },
  }
}

/** A real table with these characters. Each command must use exactly the dice that it is given. */
export function tableWith(characters, settings = {}) {
  let ids = 0
  const surroundings = { dice: seededDice('redon'), newId: () => `id${++ids}`, wallClock: () => 0 }
  const table = createCampaign(game, memoryLedger(), surroundings, { name: 'Test', settings })

  /** Gives the events, with `targets`: the number that each check had to roll. */
  function send(type, args = {}, dice = [], choices = [], seat = 'gm') {
    const events = table
      .submit(seat, { type, args }, { script: { dice, choices } })
      .added.flatMap((entry) => entry.events)
    const targets = events.flatMap(({ working }) => working?.target ?? [])
    return Object.defineProperties(events, {
      targets: { value: targets },
      types: { value: events.map((event) => event.type) },
    })
  }
  const cast = Object.entries(characters).map(([id, given]) => ({ id, sheet: sheetOf(id, given) }))
  if (cast.length > 0) send('addCharacters', { characters: cast })
  const sheet = (id) => table.entities.get(`character:${id}`)
  const fight = () => entitiesOfKind(table.entities, 'fight')[0]
  return {
    table,
    send,
    sheet,
    fight,
    context: () => contextOf(table.entities),
    derived: (id) => game.sheet.derived(sheet(id), contextOf(table.entities)),
    start: (one, other) => send('startFight', { sides: { one: [one].flat(), other: [other].flat() } }),
    advance: (seconds, dice) => send('advance', { seconds }, dice),
    edit: (who, path, value) => send('editCharacter', { who, edits: [{ path: path.split('.'), value }] }),
    /** Passes every turn that is left, then opens the next round with these dice. */
    nextRound(dice = []) {
      while (fight().underway) send('pass', { who: fight().turn })
      return send('beginRound', {}, dice)
    },
    /** The key of the refusal, without its prefix. A refusal must change nothing. */
    refusal(...sent) {
      const before = table.entities
      try {
        send(...sent)
      } catch (thrown) {
        if (thrown instanceof Refusal && table.entities === before) return thrown.reason.key.replace('refusal.', '')
        throw thrown
      }
    },
    seat(character) {
      const seat = table.requestSeat({ name: 'Joueuse', role: 'player', character })
      send('admit', { seat })
      return seat
    },
  }
}

/** `a` against all the others, in the first round. They act in the order given, with no initiative dice. */
export function duel(characters, settings = {}) {
  const ids = Object.keys(characters)
  const ranked = ids.map((id, index) => [id, { courage: 13 - index, ...characters[id] }])
  const at = tableWith(Object.fromEntries(ranked), { initiative: 'courage', ...settings })
  at.start(
    'a',
    ids.filter((id) => id !== 'a'),
  )
  at.nextRound()
  return {
    ...at,
    attack: (who, target, dice, manner = {}, choices = []) =>
      at.send('attack', { who, target, ...manner }, dice, choices),
  }
}

/** A random, mostly legal command for this state. */
export function randomCall(entities, die) {
  const pick = (items) => items[die(Math.max(1, items.length)) - 1]
  const maybe = (value) => (die(3) === 1 ? value : undefined)
  const all = entitiesOfKind(entities, 'character')
  const fight = entitiesOfKind(entities, 'fight')[0]
  const actor = all.find(({ id }) => id === fight?.turn) ?? pick(all)
  if (!actor) return { type: 'advance', args: { seconds: 60 } }
  const who = actor.id
  const other = pick(all.filter(({ id }) => id !== who && (!fight || fight.fighters[id]))) ?? actor
  const [target, party] = [other.id, [who, other.id]]
  const thing = () => pick([...Object.keys(actor.belongings), null])
  const anytime = [
    ['check', { who, quality: pick(qualities), modifier: die(9) - 5, secret: die(6) === 1 }],
    ['check', { who, skill: pick(Object.keys(actor.skills)) ?? 'swimming', harderUse: die(2) === 1 }],
    ['groupCheck', { party, save: 'poison' }],
    ['force', { who, what: pick(['doors', 'bars']) }],
    ['sprint', { who }],
    ['shoot', { who, target, distance: die(40), speed: die(12), avoid: maybe(['armour']), barbed: die(2) === 1 }],
    ['equip', { who, main: thing(), off: maybe(thing()) }],
    ['cast', { who, target, spell: pick(actor.spells) ?? 'veil', points: die(12) }],
    ['harm', { party: [target], amount: die(15), temporary: maybe('other') }],
    ['criticalWound', { who: target, kind: maybe(pick(woundKinds)) }],
    ['tendWound', { who, target, untrained: true }],
    ['pullArrow', { who, target }],
    ['balsamon', { who: target, points: die(100), wound: pick(Object.keys(other.wounds)) }],
    ['setCondition', { who: target, condition: pick(conditions), rounds: die(4), lifted: die(4) === 1 }],
    ['afflict', { who: target, affliction: pick(['venom', 'marshFever', 'freezingGaze']) }],
    ['setWeather', { temperature: pick([15, 15, 38, 46, -8, -25]), wind: pick([0, 0, 0, 35, 60, 130]) }],
    ['surprise', { party }],
    ['locate', { who, target }],
    ['resurrect', { who: (all.find(({ dead }) => dead) ?? other).id }],
  ]
  const fighting = [
    ...Array(6).fill(['attack', { who, target }]),
    ...Array(4).fill(['attack', { who, target, move: pick(actor.training.moves) }]),
    ['attack', { who, target, strike: pick(['fist', 'head', 'knee', 'foot']), placed: die(4) }],
    ['attack', { who, target, knockOut: true }],
    ['attack', { who, target, avoid: ['armour'] }],
    ['sequence', { who, target, sequence: pick(actor.training.sequences) ?? 'tiger' }],
    ['jest', { who, move: 'jester' }],
    [pick(['help', 'throwNet']), { who, target }],
    [pick(['getUp', 'pickUp', 'aim', 'reload', 'move', 'pass', 'avertGaze', 'flee', 'yield', 'letGo']), { who }],
    ...Array(3).fill(['autoplay', { all: die(2) === 1 }]),
    ['endFight', {}],
  ]
  const side = (isFoe) => all.filter(({ role, dead }) => !dead && (role === 'foe') === isFoe).map(({ id }) => id)
  const peaceful = [
    ...Array(4).fill(['startFight', { sides: { party: side(false), foes: side(true) } }]),
    ...Array(3).fill([
      entities.get('clock').destination === null ? 'advance' : 'resumeTime',
      entities.get('clock').destination === null ? { seconds: pick([10, 600, 3600, 15_000]) } : {},
    ]),
    [
      'setRoutine',
      { party, activity: pick(activities), water: pick(['plenty', 0, 1]), food: maybe(0), airless: die(12) === 1 },
    ],
    ['refresh', { party, what: pick(['water', 'food']) }],
    ['firstAid', { who, target, untrained: true }],
    ['repair', { who, item: thing() ?? 'none' }],
    ['climb', { who, metres: die(12), untrained: true }],
    ['fall', { who, metres: die(20) }],
    ['award', { party, experience: 500 }],
    ['levelUp', { who, quality: pick(qualities), combat: 'parry', skill: 'swimming' }],
    ['objectSave', { material: 'glass', danger: pick(dangers), who, item: thing() ?? undefined }],
    [pick(['takeDrug', 'systemShock', 'concentrate']), { who }],
    pick([
      ['birth', {}],
      ['braceWind', { party }],
      ['disbelieve', { who, level: die(20) }],
      ['addModifier', { who, name: 'Boue', value: -1 }],
    ]),
  ]
  if (fight && !fight.underway && die(4) > 1) return { type: 'beginRound', args: { fight: fight.id } }
  const [type, args] = pick(die(4) === 1 ? anytime : fight ? fighting : peaceful)
  return { type, args: JSON.parse(JSON.stringify(args)) }
}
