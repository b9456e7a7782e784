import { type CreatureCharacteristic, creatureCharacteristics } from '../sheet/characteristics.ts'
import type { CreatureSkill } from '../sheet/sheet.ts'
import { skills } from '../sheet/skills.ts'
import { word } from '../words.ts'
import { readHealth } from './health.ts'
import { attackNames, skillNamed } from './names.ts'
import { addWithId, type FoundryRecord, type Inventory, levels } from './part.ts'
import { readScores } from './person.ts'

type Scores = Record<CreatureCharacteristic, number>

const senses: readonly string[] = ['sight', 'hearing', 'smellTaste', 'empathy']

function readSkill(item: FoundryRecord, scores: Scores): CreatureSkill {
  const skill = skillNamed(item.name)
  const kind = skill ?? attackNames.exactly(item.name) ?? null
  let score = item.whole('carac_value', item.field('score'), [0, 50])
  if (score === undefined) {
    // A traveller's skill, dropped on a creature, has no score of its own.
    const standIn = skill && senses.includes(skills[skill].score) ? 'perception' : 'strength'
    score = scores[standIn]
    item.warn('scoreGuessed', { name: item.name, score: word(`score.${standIn}`) })
  }
  return {
    kind,
    name: kind ? null : item.name,
    score,
    level: item.whole('niveau', item.field('level'), levels) ?? 0,
    damage:
      item.flag('iscombat') && kind !== 'dodge' ? (item.whole('dommages', item.field('damage'), levels) ?? 0) : null,
    parries: item.flag('isparade'),
  }
}

/** RDD-67: its figures are stated, so none is worked out afresh. */
export function readCreature(actor: FoundryRecord, inventory: Inventory): object {
  const scores = readScores(actor, creatureCharacteristics, 32)
  const life = actor.needed('sante.vie.max', word('field.maxLife'), [1, 1000])
  const endurance = actor.needed('sante.endurance.max', word('field.maxEndurance'), [1, 1000])
  const known: Record<string, CreatureSkill> = {}
  const stated = inventory.take('competencecreature')
  const borrowed = inventory.take('competence').filter((item) => item.text('niveau') !== item.text('base'))
  for (const item of [...stated, ...borrowed]) {
    const skill = readSkill(item, scores)
    addWithId(known, skill.kind ?? (skill.damage === null ? 'skill' : 'attack'), skill)
  }
  if (Object.values(known).every(({ damage }) => damage === null)) actor.warn('noAttack')
  return {
    kind: 'creature',
    role: 'foe',
    characteristics: scores,
    maxLife: life,
    maxEndurance: endurance,
    ...readHealth(actor, { life, endurance }),
    damageBonus: actor.whole('attributs.plusdom.value', word('field.damageBonus'), levels),
    naturalProtection: actor.whole('attributs.protection.value', word('field.naturalProtection'), levels),
    speed: actor.text('attributs.vitesse.value'),
    skills: known,
  }
}
