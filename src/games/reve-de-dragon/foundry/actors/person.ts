import { keysOf, recordOf } from '../../../../engine/data.ts'
import { type Characteristics, characteristics, type Derived, derive } from '../../sheet/characteristics.ts'
import type { Person } from '../../sheet/sheet.ts'
import { type KeyIn, word } from '../../words.ts'
import { readArmour } from '../items/armour.ts'
import { type Carried, readGoods } from '../items/goods.ts'
import { readPotions } from '../items/potions.ts'
import { readTasks } from '../items/tasks.ts'
import { readWeapons } from '../items/weapons.ts'
import { fold, scoreKeys, signNamed } from '../names.ts'
import { counts, type FoundryRecord, type Inventory, numberIn, type Range } from '../record.ts'
import { readHealth } from './health.ts'
import { readLearning } from './learning.ts'
import { readMagic } from './magic.ts'
import { readPurse } from './purse.ts'

const storedAt: Record<keyof Derived, string> = {
  melee: 'carac.melee.value',
  missile: 'carac.tir.value',
  throw: 'carac.lancer.value',
  evasion: 'carac.derobee.value',
  life: 'sante.vie.max',
  endurance: 'sante.endurance.max',
  constitutionThreshold: 'attributs.sconst.value',
  encumbrance: 'attributs.encombrement.value',
  sustenance: 'attributs.sust.value',
  damageBonus: 'attributs.plusdom.value',
}

function reportStale(actor: FoundryRecord, derived: Derived): void {
  for (const name of keysOf(storedAt)) {
    const stored = numberIn(actor.at(storedAt[name]))
    if (stored !== undefined && stored !== derived[name])
      actor.warn('recomputed', { what: word(`derived.${name}`), stored, value: derived[name] })
  }
}

function readCounters(actor: FoundryRecord, { luck }: Characteristics, { endurance }: Derived): object {
  const read = (path: string, field: KeyIn<'field'>, range: Range = counts): [string, number | undefined] => [
    field,
    actor.whole(`${path}.value`, word(`field.${field}`), range),
  ]
  const counters = Object.fromEntries([
    read('sante.fatigue', 'fatigue', [0, 2 * endurance]),
    read('compteurs.chance', 'luckPoints', [0, luck]),
    read('compteurs.destinee', 'destiny'),
    read('compteurs.moral', 'morale', [-3, 3]),
    read('compteurs.exaltation', 'exaltation'),
    read('compteurs.dissolution', 'dissolution'),
    read('compteurs.stress', 'stress'),
    read('compteurs.experience', 'freeXp'),
    read('compteurs.ethylisme', 'drunkenness', [-7, 1]),
    ['drinks', actor.whole('compteurs.ethylisme.nb_doses', word('field.drinks'), counts)],
    read('reve.reve', 'dreamPoints', [0, 1000]),
    read('reve.seuil', 'dreamThreshold', [0, 1000]),
    read('attributs.protection', 'naturalProtection', [0, 50]),
  ])
  // Foundry has 1 for sober and 0 for the first step, neither of which is a penalty.
  return { ...counters, tipsy: (counters.drunkenness ?? 1) < 1, drunkenness: Math.min(0, counters.drunkenness ?? 0) }
}

function handednessOf(text: string): Person['handedness'] | undefined {
  const word = fold(text)
  return /^droit/.test(word) ? 'right' : /^gauch/.test(word) ? 'left' : /^ambi/.test(word) ? 'both' : undefined
}

function readIdentity(actor: FoundryRecord): object {
  // A 0 is what Foundry puts in a box that nobody has filled.
  const said = (path: string): string => actor.text(path).replace(/^0$/, '')
  return {
    birthHour: actor.choice('heure', word('field.birthHour'), signNamed),
    handedness: actor.choice('main', word('field.handedness'), handednessOf),
    beauty: actor.whole('beaute', word('field.beauty'), [1, 20]),
    age: said('age'),
    height: said('taille'),
    weight: said('poids'),
  }
}

export function readPerson(actor: FoundryRecord, inventory: Inventory): object {
  const scores = recordOf(characteristics, (id) =>
    actor.needed(`carac.${scoreKeys[id]}.value`, word(`score.${id}`), [0, 20]),
  )
  const derived = derive(scores)
  reportStale(actor, derived)
  const gifts = inventory.take(({ type, name }) => type === 'tete' && fold(name) === 'don de haut reve')
  const items: Carried = {}
  const health = readHealth(actor, inventory, derived)
  const counters = readCounters(actor, scores, derived)
  const identity = readIdentity(actor)
  const learning = readLearning(actor, inventory.take('competence'))
  const sheet = {
    kind: 'person',
    role: 'player',
    characteristics: scores,
    ...{ ...health, ...counters, ...identity, ...learning },
    ...readWeapons(inventory.take('arme'), items),
    ...readArmour(inventory.take('armure')),
    ...readMagic(actor, inventory),
    tasks: readTasks(inventory),
    potions: readPotions(inventory),
    purse: readPurse(actor, inventory.take('monnaie')),
    highDreamer: gifts.length > 0 || /^haut revant/.test(fold(actor.text('attributs.hautrevant.value'))),
  }
  readGoods(inventory, items)
  return { ...sheet, items }
}
