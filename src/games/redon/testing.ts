import { entitiesOfKind } from '../../engine/entities.ts'
import { call, chanceFrom, gathered, partyAndFoes, type Setup, testKit } from '../testing.ts'
import { dangers } from './content/tables.ts'
import { game } from './index.ts'
import { qualities } from './sheet/qualities.ts'
import { activities, conditions, woundKinds } from './sheet/sheet.ts'

const { fr, en, testTable } = await testKit(game)

export { en, fr }

/** A sheet in short: qualities by name beside any other field, and `gear` as types, each under its own id. */
function sheetOf({ gear = [], ...given }) {
  const belongings = { ...Object.fromEntries(gear.map((type) => [type, type])), ...given.belongings }
  return { ...gathered(given, 'qualities', qualities), belongings }
}

export function tableOf(characters, setup?: Setup) {
  const sheets = Object.entries(characters).map(([id, given]) => [id, sheetOf(given)])
  const t = testTable(Object.fromEntries(sheets), setup)
  return Object.assign(t, {
    attack: (who, target, dice, manner = {}, choices = []) =>
      t.send('attack', { who, target, ...manner }, dice, choices),
    /** Passes every turn that is left, then opens the next round with these dice. */
    nextRound(dice = []) {
      while (t.fight().underway) t.send('pass', { who: t.fight().turn })
      return t.send('beginRound', {}, dice)
    },
  })
}

/** `a` against all the others, in the first round. They act in the order given, with no initiative dice. */
export function duel(characters, settings = {}) {
  const ids = Object.keys(characters)
  const ranked = ids.map((id, index) => [id, { courage: 13 - index, ...characters[id] }])
  const t = tableOf(Object.fromEntries(ranked), { settings: { initiative: 'courage', ...settings } })
  const others = ids.filter((id) => id !== 'a')
  t.startFight('a', others)
  t.nextRound()
  return t
}

/** A random, mostly legal command for this state. */
export function randomCall(entities, die) {
  const { pick, maybe } = chanceFrom(die)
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
  const peaceful = [
    ...Array(4).fill(['startFight', { sides: partyAndFoes(all.filter(({ dead }) => !dead)) }]),
    ...Array(3).fill(
      entities.get('clock').destination === null
        ? ['advance', { seconds: pick([10, 600, 3600, 15_000]) }]
        : ['resumeTime', {}],
    ),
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
  return call(...pick(die(4) === 1 ? anytime : fight ? fighting : peaceful))
}
