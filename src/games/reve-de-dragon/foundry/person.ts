import { keysOf, recordOf } from '../../../engine/data.ts'
import { paths } from '../magic/state.ts'
import { type Characteristics, characteristics, type Derived, derive } from '../sheet/characteristics.ts'
import type { Person } from '../sheet/sheet.ts'
import { skills } from '../sheet/skills.ts'
import { type KeyIn, word } from '../words.ts'
import { readArmour } from './armour.ts'
import { type Carried, readGoods, readPurse } from './goods.ts'
import { readHealth } from './health.ts'
import { readMagic } from './magic.ts'
import { fold, scoreKeys, signNamed, skillNamed } from './names.ts'
import { counts, type FoundryRecord, type Inventory, levels, numberIn, type Range } from './part.ts'
import { readWeapons } from './weapons.ts'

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

function readLearning(
  actor: FoundryRecord,
  items: readonly FoundryRecord[],
): Pick<Person, 'xp' | 'archetype' | 'spellXp'> & { skills: object } {
  const known: Partial<Person['skills']> = {}
  const xp: Person['xp'] = {}
  const spellXp: Person['spellXp'] = {}
  const archetype: Person['archetype'] = {}
  for (const id of characteristics) {
    const what = { list: [word(`score.${id}`), word('field.xp')] }
    const points = actor.whole(`carac.${scoreKeys[id]}.xp`, what, counts)
    if (points) xp[id] = points
  }
  for (const item of items) {
    const id = skillNamed(item.name)
    if (!id || id in known) {
      item.warn(id ? 'skillTwice' : 'skillUnknown', { name: item.name, level: item.text('niveau') || '?' })
      continue
    }
    const { base } = skills[id]
    known[id] = item.whole('niveau', item.field('level'), [base, 50]) ?? base
    const points = item.whole('xp', item.field('xp'), counts)
    const ceiling = item.whole('niveau_archetype', item.field('archetype'), levels)
    const forSpells = item.whole('xp_sort', item.field('spellXp'), counts)
    const path = paths.find((each) => each === id)
    if (points) xp[id] = points
    if (ceiling) archetype[id] = ceiling
    if (forSpells && path) spellXp[path] = forSpells
    else if (forSpells) item.warn('spellXp', { name: item.name, points: forSpells })
  }
  if (items.length === 0) actor.warn('noSkills')
  return { skills: known, xp, archetype, spellXp }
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
  function chosen<T>(path: string, field: KeyIn<'field'>, find: (text: string) => T | undefined): T | undefined {
    const value = actor.text(path)
    const found = find(value)
    if (value && !found) actor.warn('unreadable', { what: word(`field.${field}`), value })
    return found
  }
  // A 0 is what Foundry puts in a box that nobody has filled.
  const said = (path: string): string => actor.text(path).replace(/^0$/, '')
  return {
    birthHour: chosen('heure', 'birthHour', signNamed),
    handedness: chosen('main', 'handedness', handednessOf),
    beauty: actor.whole('beaute', word('field.beauty'), [1, 20]),
    age: said('age'),
    height: said('taille'),
    weight: said('poids'),
  }
}

export function readScores<S extends keyof typeof scoreKeys>(
  actor: FoundryRecord,
  ids: readonly S[],
  highest: number,
): Record<S, number> {
  return recordOf(ids, (id) => actor.needed(`carac.${scoreKeys[id]}.value`, word(`score.${id}`), [0, highest]))
}

export function readPerson(actor: FoundryRecord, inventory: Inventory): object {
  const scores = readScores(actor, characteristics, 20)
  const derived = derive(scores)
  reportStale(actor, derived)
  const gifts = inventory.take(({ type, name }) => type === 'tete' && fold(name) === 'don de haut reve')
  const items: Carried = {}
  const sheet = {
    kind: 'person',
    role: 'player',
    characteristics: scores,
    ...readHealth(actor, derived),
    ...readCounters(actor, scores, derived),
    ...readIdentity(actor),
    ...readLearning(actor, inventory.take('competence')),
    ...readWeapons(inventory.take('arme'), items),
    armour: readArmour(inventory.take('armure'), items),
    ...readMagic(actor, inventory),
    purse: readPurse(actor, inventory.take('monnaie')),
    highDreamer: gifts.length > 0 || /^haut revant/.test(fold(actor.text('attributs.hautrevant.value'))),
  }
  readGoods(inventory, items)
  return { ...sheet, items }
}
