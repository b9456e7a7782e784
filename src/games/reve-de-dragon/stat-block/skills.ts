// Skills and weapons: `Vigilance +3`, `Massette niv +2 init 7 +dom +3`, `Morsure 13 niv +3 init 9 +dom +0`.

import { own } from '../../../engine/data.ts'
import type { Draft, Figure, Item, Row, Statement, Term } from '../../../engine/formats/stat-block.ts'
import { hasNoDice, headings, idsOf, inUseFirst } from '../../../engine/formats/stat-block-terms.ts'
import type { Context } from '../../../engine/play.ts'
import type { Id } from '../../../engine/state.ts'
import { signed } from '../../../engine/words/translate.ts'
import { basisOf } from '../checks/aptitudes.ts'
import { type Arm, armsOf, impactOf } from '../fight/arms.ts'
import { listedWeapon, weaponList } from '../gear/arm-lists.ts'
import { nameOf, type Weapon } from '../gear/belongings.ts'
import { allSkills, gameSkills, masteryOf, skillList } from '../sheet/own-skills.ts'
import type { Character, Creature, Person } from '../sheet/sheet.ts'
import { families, isSkill, naturalAttacks, type Skill, skills } from '../sheet/skills.ts'
import { skillSpellings } from '../sheet/spellings.ts'
import type { ReveDeDragon } from '../types.ts'
import { word } from '../words.ts'
import { names } from './words.ts'

type Sheet = Draft<ReveDeDragon>

const fighting = { figures: [0, 4], details: ['level', 'initiative', 'damage', 'parries'], late: true } as const

interface Line {
  score?: Figure | undefined
  level?: Figure | undefined
  initiative?: Figure | undefined
  damage?: Figure | undefined
}

/** Figures with no word before them come in the printed order. Nothing, if they could be read two ways. */
function lineOf({ figures, details }: Statement, isCreature: boolean): Line | undefined {
  const order = (['score', 'level', 'initiative', 'damage'] as const)
    .slice(isCreature ? 0 : 1)
    .filter((key) => !details[key])
  const isWhole = figures.length === order.length || figures.length <= (isCreature ? 2 : 1)
  if (!isWhole || figures.length > order.length) return undefined
  return { ...details, ...Object.fromEntries(figures.map((figure, index) => [order[index], figure])) }
}

/** RDD-23, unhurt. */
function initiativeOf(character: Character, arm: Pick<Arm, 'mode' | 'skill'>): number {
  const { score, level } = basisOf(character, { score: arm.mode, skill: arm.skill })
  return Math.floor(score.value / 2) + (level?.value ?? 0)
}

/** The usual way to use a weapon, even a broken one: in one hand, or else in both, or else from afar. */
function armOf(person: Person, weapon: Weapon | undefined): Arm {
  const weapons: Person['weapons'] = weapon ? { it: { ...weapon, dropped: false, resistance: null } } : {}
  return armsOf({ ...person, weapons })[0] as Arm
}

function compareArm(draft: Sheet, { initiative, damage }: Line, weapon?: Weapon): void {
  draft.compare(initiative, (person) => initiativeOf(person, armOf(person as Person, weapon)), names.initiative)
  draft.compare(damage, (person) => impactOf(person, armOf(person as Person, weapon)), names.damage)
}

/** RDD-67: a block's +dom counts the creature's own. */
function readCreatureSkill(draft: Sheet, statement: Statement, kind: string | null): false | undefined {
  const line = lineOf(statement, true)
  if (!line?.score || line.score.isSigned) return false
  const isAttack =
    kind !== 'possession' && (line.damage ?? line.initiative ?? naturalAttacks.some((each) => each === kind))
  const bonus = (draft.character() as Creature).damageBonus
  const skill = {
    kind,
    name: statement.ownName ?? (kind ? null : statement.name),
    score: line.score.value,
    level: line.level?.value ?? 0,
    damage: isAttack ? (line.damage?.value ?? bonus) - bonus : null,
    parries: statement.details.parries !== undefined,
  }
  if (!line.level) draft.suppose({ fr: 'niveau 0', en: 'level 0' })
  const id = draft.put(['skills'], kind ?? 'skill', skill)
  draft.compare(line.initiative, (creature) => initiativeOf(creature, { mode: 'melee', skill: id }), names.initiative)
}

export const isCreature = (draft: Sheet): boolean => draft.get(['kind']) === 'creature'

function readSkill(draft: Sheet, statement: Statement, id: Id): false | undefined {
  if (isCreature(draft)) return readCreatureSkill(draft, statement, isSkill(id) ? id : null)
  const line = lineOf(statement, false)
  const isArmed = line?.initiative ?? line?.damage
  if (!line?.level || statement.ownName || statement.count !== undefined || (isArmed && id !== 'unarmed')) return false
  draft.set(isSkill(id) ? ['skills', id] : ['ownSkills', id, 'level'], line.level.value)
  compareArm(draft, line)
}

/** One that has a name of its own has the damage that the block gives it. */
function readWeapon(draft: Sheet, statement: Statement, id: Id, isMadeUp = false): false | undefined {
  const listed = listedWeapon(draft.context, id)
  if (isCreature(draft)) return readCreatureSkill(draft, statement, listed && isMadeUp ? skillOf(listed) : null)
  const line = lineOf(statement, false)
  if (!listed || !line || (statement.count ?? 1) > 20) return false
  const person = draft.character() as Person
  const arm = armOf(person, listed)
  const { ownName } = statement
  const weapon = { ...listed, ...(ownName && { name: ownName }), ...(isMadeUp && { kind: null }) }
  const grip = weapon[arm.grip]
  if (ownName && line.damage && grip) {
    const damageWith = (damage: number): number => impactOf(person, { ...arm, damage })
    const stated = line.damage.value
    const damage = [grip.damage, ...Array.from({ length: 60 }, (_, index) => index - 10)].find(
      (each) => damageWith(each) === stated,
    )
    Object.assign(weapon, { [arm.grip]: { ...grip, damage: damage ?? grip.damage } })
  }
  for (let left = statement.count ?? 1; left > 0; left--) draft.put(['weapons'], id, weapon)
  if (line.level) draft.set(['skills', arm.skill], line.level.value)
  compareArm(draft, line, weapon)
}

function skillOf({ oneHand, twoHands, ranged }: Weapon): Skill | null {
  return (oneHand ?? twoHands ?? ranged)?.skill ?? null
}

const weaponSpellings: Record<string, string[]> = {
  lightMace: ['Masse légère', 'Light mace'],
  dragonSword: ['Dragonne'],
  halfDragonSword: ['Demi-dragonne'],
  bastardSword: ['Bâtarde'],
  doubleDragonSword: ['Épée double dragonne'],
  club: ['Massue'],
}

/** Words that could mean several weapons, each with the commonest. */
const vagueWeapons = {
  dragonSword: ['Épée', 'Sword'],
  battleAxe: ['Hache', 'Axe'],
  lightMace: ['Masse', 'Mace'],
  dagger: ['Couteau', 'Poignard', 'Knife'],
}

/** The weapon that stands for a skill, when a block gives that skill's damage. */
// biome-ignore format: a table reads best in rows
const usualWeapons: Partial<Record<Skill, Id>> = {
  polearm: 'polearm', shield: 'mediumShield', dagger: 'dagger', sword1: 'dragonSword', sword2: 'doubleDragonSword',
  flail: 'lightFlail', axe1: 'hatchet', axe2: 'greatAxe', spear: 'shortSpear', mace1: 'lightMace', mace2: 'staff',
  crossbow: 'crossbow', bow: 'bow', sling: 'sling', throwingDagger: 'throwingDagger', whip: 'whip', javelin: 'throwingSpear',
}

/** « Dague +2 » and « Dague 12 niv +2 » are skills; « Dague », and « Dague niv +2 init 7 », are weapons. */
function isSkillLine({ figures, details, ownName }: Statement): boolean {
  const isArmed = details.initiative ?? details.damage ?? figures[2]
  return !isArmed && ownName === undefined && figures.length > 0
}

export function skillTerms(context: Context): Term<ReveDeDragon>[] {
  const gear = { ...fighting, sections: ['weapons', 'items'], accepts: hasNoDice }
  const hasFigure = (statement: Statement): boolean =>
    hasNoDice(statement) && (statement.figures[0] ?? statement.details.level) !== undefined
  const ownSkills = idsOf(context, skillList).map((id) => ({ id, label: skillList.label(context, id) }))
  const skillNames = [...gameSkills, ...ownSkills].map(({ id, label }) => ({
    id,
    name: label,
    also: own(skillSpellings, id),
  }))
  return [
    ...skillNames.map(
      ({ id, ...named }): Term<ReveDeDragon> => ({
        ...{ ...named, ...fighting, role: own(usualWeapons, id) ? undefined : 'thing' },
        accepts: (statement) => hasFigure(statement) && (!own(usualWeapons, id) || isSkillLine(statement)),
        read: (draft, statement) => readSkill(draft, statement, id),
      }),
    ),
    ...[...naturalAttacks, 'possession' as const].map(
      (kind): Term<ReveDeDragon> => ({
        ...{ name: word(`skill.${kind}`), also: kind === 'claws' ? ['Griffe'] : [], ...fighting },
        role: 'thing',
        accepts: hasFigure,
        read: (draft, statement) => isCreature(draft) && readCreatureSkill(draft, statement, kind),
      }),
    ),
    ...idsOf(context, weaponList).map(
      (id): Term<ReveDeDragon> => ({
        ...{ name: weaponList.label(context, id), also: own(weaponSpellings, id), ...gear },
        role: 'thing',
        read: (draft, statement) =>
          isCreature(draft) && isSkill(id) ? readCreatureSkill(draft, statement, id) : readWeapon(draft, statement, id),
      }),
    ),
    ...skillNames.flatMap(({ id, ...named }): Term<ReveDeDragon> | [] => {
      const usual = own(usualWeapons, id)
      if (!usual) return []
      const read = (draft: Sheet, statement: Statement): unknown => {
        if (isCreature(draft)) return readCreatureSkill(draft, statement, id)
        if (statement.ownName) return readWeapon(draft, statement, usual, true)
        draft.suppose(weaponList.label(context, usual))
        return readWeapon(draft, statement, usual)
      }
      return { ...named, ...gear, role: 'thing', read }
    }),
    ...Object.entries(vagueWeapons).map(
      ([id, also]): Term<ReveDeDragon> => ({
        ...{ also, ...gear },
        role: 'guess',
        read(draft, statement) {
          if (!isCreature(draft)) draft.suppose(weaponList.label(context, id))
          return readWeapon(draft, statement, id)
        },
      }),
    ),
    {
      ...fighting,
      accepts: (statement) =>
        hasNoDice(statement) && statement.figures.length + Number('level' in statement.details) > 1,
      read: (draft, statement) => isCreature(draft) && readCreatureSkill(draft, statement, null),
    },
  ]
}

function armFigures(character: Character, arm: Arm): Item['figures'] {
  const damage = signed(impactOf(character, arm))
  return [names.initiative, initiativeOf(character, arm), names.damage, damage]
}

export function creatureSkillRows(creature: Creature): Row[] {
  const arms = armsOf(creature)
  const items = Object.entries(creature.skills).map(([id, skill]) => {
    const arm = arms.find(({ weapon }) => weapon === id)
    const item: Item = {
      name: skill.kind ? nameOf('skill', { ...skill, name: null }) : undefined,
      ownName: skill.name ?? (skill.kind ? undefined : nameOf('skill', skill)),
      figures: [skill.score, names.level, signed(skill.level), ...((arm && armFigures(creature, arm)) ?? [])],
      notes: [skill.parries && names.parries],
      at: ['skills', id],
    }
    return { item, isAttack: arm !== undefined }
  })
  return [
    { kind: 'attacks', items: items.map(({ item, isAttack }) => isAttack && item) },
    { items: items.map(({ item, isAttack }) => !isAttack && item) },
  ]
}

/** A weapon of no list is printed with its skill, and one whose damage has changed with a name of its own. */
function weaponName(context: Context, person: Person, weapon: Weapon): Pick<Item, 'name' | 'ownName'> {
  const { skill, damage } = armOf(person, weapon)
  const isSame = (id: Id): boolean => weaponList.get(context, id)?.name === weapon.name
  const id = weapon.kind ?? idsOf(context, weaponList).find(isSame)
  const listed = id === undefined ? undefined : listedWeapon(context, id)
  if (id === undefined || !listed || armOf(person, listed).skill !== skill)
    return { name: word(`skill.${skill as Skill}`), ownName: weapon.name ?? nameOf('weapon', weapon) }
  const isAsListed = listed.name === weapon.name && armOf(person, listed).damage === damage
  return {
    name: weaponList.label(context, id),
    ownName: isAsListed ? undefined : (weapon.name ?? nameOf('weapon', weapon)),
  }
}

export function personSkillRows(person: Person, context: Context): Row[] {
  const weapons = inUseFirst(person.weapons, person.hands.main).filter(([, weapon]) => skillOf(weapon))
  const lineOf = (arm: Arm): Item['figures'] => [
    names.level,
    signed(person.skills[arm.skill as Skill]),
    ...(armFigures(person, arm) ?? []),
  ]
  const isTrained = person.skills.unarmed > skills.unarmed.base
  const shown = new Set<Id | null>([...weapons.map(([, weapon]) => skillOf(weapon)), 'unarmed'])
  const learnt = allSkills(context, person)
    .map((skill) => ({ ...skill, level: masteryOf(person, skill).level }))
    .filter(({ id, family, level }) => level !== families[family].base && !shown.has(id))
  return [
    {
      kind: 'attacks',
      items: [
        ...weapons.map(([id, weapon]) => ({
          ...weaponName(context, person, weapon),
          figures: lineOf(armOf(person, weapon)),
          at: ['weapons', id],
        })),
        isTrained && { name: word('skill.unarmed'), figures: lineOf(armOf(person, undefined)) },
      ],
    },
    { heading: headings.skills, items: learnt.map(({ label, level }) => ({ name: label, figures: [signed(level)] })) },
  ]
}
