// RDD-67: creatures and entities. Their figures are stated, so none is worked out afresh.
import { recordOf } from '../../../../engine/data.ts'
import {
  type CreatureCharacteristic,
  creatureCharacteristics,
  highestCreatureScore,
} from '../../sheet/characteristics.ts'
import type { CreatureSkill } from '../../sheet/sheet.ts'
import { skills } from '../../sheet/skills.ts'
import { word } from '../../words.ts'
import { type Carried, readGoods } from '../items/goods.ts'
import { attackNames, fold, scoreKeys, skillNamed, withoutSpeciality } from '../names.ts'
import { addWithId, type FoundryRecord, type Inventory, isBlank, levels, numberIn } from '../record.ts'
import { noteText } from '../texts.ts'
import { readGauge, readHealth } from './health.ts'
import { readPurse } from './purse.ts'

type Scores = Partial<Record<CreatureCharacteristic, number>>

const average = 10
const senses: readonly string[] = ['sight', 'hearing', 'smellTaste', 'empathy']

/** The books give some beasts no figures at all. */
function readScores<S extends CreatureCharacteristic>(actor: FoundryRecord, ids: readonly S[]): Record<S, number> {
  const pathOf = (id: S): string => `carac.${scoreKeys[id]}.value`
  const blank = ids.filter((id) => isBlank(actor.at(pathOf(id))))
  if (blank.length > 0) actor.warn('noFigures', { names: { list: blank.map((id) => word(`score.${id}`)) }, average })
  return recordOf(ids, (id) =>
    blank.includes(id) ? average : actor.needed(pathOf(id), word(`score.${id}`), [0, highestCreatureScore]),
  )
}

function isPossession(item: FoundryRecord): boolean {
  return item.flag('ispossession') || item.text('categorie') === 'possession' || fold(item.name) === 'possession'
}

/** Later versions of the system go by a category, where earlier ones have a box to tick. */
function isAttack(item: FoundryRecord): boolean {
  const category = item.text('categorie')
  const isRanged = ['tir', 'lancer'].includes(category)
  const fights =
    item.at('iscombat') === undefined ? isRanged || ['melee', 'naturelle'].includes(category) : item.flag('iscombat')
  if (fights && isRanged) item.warn('rangedAsMelee', { name: item.name })
  if (fights && item.text('mortalite') === 'non-mortel') item.warn('lethalHere', { name: item.name })
  return fights
}

function readSkill(item: FoundryRecord, scores: Scores): CreatureSkill {
  const skill = skillNamed(item.name)
  const kind = isPossession(item) ? 'possession' : (skill ?? attackNames.exactly(item.name) ?? null)
  let score = item.whole('carac_value', item.field('score'), [0, 50])
  if (score === undefined) {
    // A traveller's skill, dropped on a creature, has no score of its own.
    const usual = skill && senses.includes(skills[skill].score) ? 'perception' : 'strength'
    const standIn = usual in scores ? usual : 'dream'
    score = Math.min(50, scores[standIn] ?? average)
    item.warn('scoreGuessed', { name: item.name, score: word(`score.${standIn}`) })
  }
  if (item.type === 'competencecreature') noteText(item)
  const isUsualName =
    kind === 'possession' ? fold(item.name) === kind : kind && withoutSpeciality(item.name) === item.name
  const strikes = kind !== 'dodge' && kind !== 'possession' && isAttack(item)
  return {
    kind,
    name: isUsualName ? null : item.name,
    score,
    level: item.whole('niveau', item.field('level'), levels) ?? 0,
    damage: strikes ? (item.whole('dommages', item.field('damage'), levels) ?? 0) : null,
    parries: item.at('isparade') === undefined ? item.text('categorie_parade') !== '' : item.flag('isparade'),
  }
}

function readFighting(actor: FoundryRecord, inventory: Inventory, scores: Scores): object {
  const known: Record<string, CreatureSkill> = {}
  const stated = inventory.take('competencecreature')
  const borrowed = inventory.take('competence').filter((item) => item.text('niveau') !== item.text('base'))
  for (const item of [...stated, ...borrowed]) {
    const skill = readSkill(item, scores)
    addWithId(known, skill.kind ?? (skill.damage === null ? 'skill' : 'attack'), skill)
  }
  if (Object.values(known).every(({ kind, damage }) => damage === null && kind !== 'possession')) actor.warn('noAttack')
  const items: Carried = {}
  const purse = readPurse(actor, inventory.take('monnaie'))
  readGoods(inventory, items)
  return {
    kind: 'creature',
    role: 'foe',
    damageBonus: actor.whole('attributs.plusdom.value', word('field.damageBonus'), levels),
    naturalProtection: actor.whole('attributs.protection.value', word('field.naturalProtection'), levels),
    speed: actor.text('attributs.vitesse.value'),
    skills: known,
    items,
    ...(purse > 0 && { purse }),
  }
}

export function readCreature(actor: FoundryRecord, inventory: Inventory): object {
  const scores = readScores(actor, creatureCharacteristics)
  function maximum(key: string, field: 'maxLife' | 'maxEndurance', usual: number): number {
    const stated = actor.whole(`sante.${key}.max`, word(`field.${field}`), [1, 1000])
    if (stated === undefined) actor.warn('derived', { what: word(`field.${field}`), value: usual })
    return stated ?? usual
  }
  const loadLimit = actor.decimal('attributs.encombrement.value', word('field.loadLimit'), [0, 100_000])
  const build = Math.max(1, scores.size + scores.constitution)
  const life = maximum('vie', 'maxLife', Math.ceil(build / 2))
  const endurance = maximum('endurance', 'maxEndurance', Math.max(build, life + scores.will))
  return {
    characteristics: scores,
    maxLife: life,
    maxEndurance: endurance,
    ...(loadLimit !== undefined && { loadLimit }),
    ...readHealth(actor, inventory, { life, endurance }),
    ...readFighting(actor, inventory, scores),
  }
}

export function readEntity(actor: FoundryRecord, inventory: Inventory): object {
  const scores = readScores(actor, ['size', 'dream'] as const)
  const isIncarnate = fold(actor.text('definition.typeentite')).replaceAll(' ', '') !== 'nonincarne'
  const endurance = Math.max(1, scores.size + scores.dream)
  const stored = numberIn(actor.at('sante.endurance.max'))
  if (isIncarnate && stored !== undefined && stored !== endurance)
    actor.warn('recomputed', { what: word('derived.endurance'), stored, value: endurance })
  return {
    nature: isIncarnate ? 'incarnate' : 'disembodied',
    characteristics: scores,
    level: actor.whole('carac.niveau.value', word('field.level'), levels),
    // Foundry gives 0 to one that has no body, and here 0 would destroy it.
    endurance: isIncarnate && stored ? readGauge(actor, 'endurance', 'endurance', 0, endurance) : endurance,
    ...readFighting(actor, inventory, scores),
  }
}
