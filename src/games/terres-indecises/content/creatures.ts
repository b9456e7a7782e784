import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { among, entriesOf, int } from '../../../engine/rules/schemas.ts'
import { idSchema, maxCoins } from '../../../engine/state.ts'
import { fullSuit, suitSchema } from './armour.ts'
import { name, text } from './fields.ts'

const levels = (kind: string): z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodInt>> =>
  z.record(idSchema, z.int().min(0).max(20)).default({}).meta({ among: kind })
const several = (kind: string): z.ZodDefault<z.ZodArray<z.ZodString>> => z.array(among(kind)).max(20).default([])

const creature = z.strictObject({
  name,
  text,
  characteristics: levels('characteristic'),
  skills: levels('skill'),
  aptitudes: several('aptitude'),
  weapons: several('weapon'),
  spells: several('spell'),
  armour: suitSchema,
  maxDestiny: int(0, 30),
  purse: int(0, maxCoins),
})
type Creature = z.output<typeof creature>

export function rated(
  ...[power = 0, vitality = 0, initiative = 0, deftness = 0, wits = 0]: number[]
): Record<string, number> {
  return { power, vitality, initiative, deftness, wits }
}

/** Ordinary foes of our own, free of the creation budgets. */
export const creatures = contentList({
  kind: 'creature',
  rule: 'IND-13',
  standIn: true,
  secret: true,
  schema: creature,
  sheetOf: sheetOfCreature,
  entries: entriesOf(creature, {
    pirate: {
      characteristics: rated(1, 1, 1, 2),
      skills: { melee: 1, shooting: 1, dodge: 1 },
      weapons: ['machete', 'pistol'],
      purse: 6,
    },
    guard: {
      characteristics: rated(2, 2, 1, 1),
      skills: { melee: 2, dodge: 1 },
      weapons: ['halberd'],
      purse: 4,
      armour: { head: 'mail', torso: 'mail' },
    },
    musketeer: {
      characteristics: rated(1, 1, 1, 2, 1),
      skills: { shooting: 2, melee: 1, dodge: 1 },
      weapons: ['musket', 'rapier'],
      purse: 10,
      armour: { torso: 'thickLeather' },
    },
    ironclad: {
      characteristics: rated(3, 3, 1, 1),
      skills: { melee: 2 },
      weapons: ['greatMace'],
      purse: 25,
      armour: fullSuit('plate'),
    },
    hedgeMage: {
      characteristics: rated(0, 1, 2, 1, 3),
      skills: { magic: 2, dodge: 1 },
      weapons: ['dagger'],
      purse: 8,
      spells: ['spark'],
      maxDestiny: 4,
    },
    wolf: { characteristics: rated(1, 1, 3, 2), skills: { melee: 1, dodge: 1 }, weapons: ['fangs'] },
    bear: {
      characteristics: rated(4, 3, 1, 1),
      skills: { melee: 2 },
      weapons: ['claws'],
      armour: { torso: 'thickLeather', shoulders: 'thickLeather' },
    },
    cutpurse: {
      characteristics: rated(0, 1, 3, 2, 1),
      skills: { melee: 1, dodge: 2, stealth: 3, pilfering: 3 },
      weapons: ['dagger'],
      purse: 9,
    },
    bouncer: {
      characteristics: rated(3, 2, 0, 1),
      skills: { melee: 2, intimidation: 3 },
      weapons: ['cosh'],
      purse: 3,
    },
    customsOfficer: {
      characteristics: rated(1, 1, 1, 1, 2),
      skills: { melee: 1, shooting: 1, search: 3 },
      weapons: ['pistol', 'cosh'],
      purse: 14,
    },
    blaster: {
      characteristics: rated(1, 2, 1, 2, 1),
      skills: { shooting: 2, tinkering: 3 },
      weapons: ['blunderbuss', 'mace'],
      purse: 5,
      armour: { head: 'plate' },
    },
    bountyHunter: {
      characteristics: rated(2, 2, 2, 3, 1),
      skills: { melee: 2, shooting: 3, dodge: 2, search: 2 },
      weapons: ['pistolame', 'whip'],
      purse: 20,
      maxDestiny: 3,
      armour: { torso: 'thickLeather' },
    },
    pirateCaptain: {
      characteristics: rated(2, 3, 2, 3, 1),
      skills: { melee: 3, shooting: 2, dodge: 2, piloting: 3, intimidation: 2 },
      weapons: ['pistohache', 'rapier'],
      purse: 40,
      maxDestiny: 5,
    },
    skeleton: {
      characteristics: rated(1, 0, 1, 1),
      skills: { melee: 1 },
      weapons: ['sword'],
    },
    troll: {
      characteristics: rated(5, 4, 0, 0),
      skills: { melee: 1, intimidation: 2 },
      weapons: ['greatMace'],
      purse: 12,
      armour: { torso: 'thickLeather', shoulders: 'thickLeather', head: 'thickLeather' },
    },
    gull: {
      characteristics: rated(1, 0, 3, 2),
      skills: { melee: 1, dodge: 2, pilfering: 3 },
      weapons: ['beak'],
    },
    goat: {
      characteristics: rated(2, 2, 2, 1),
      skills: { melee: 2, athletics: 3 },
      weapons: ['horns'],
    },
    cheese: {
      characteristics: rated(2, 4, 0, 0),
      skills: { melee: 2, stealth: 1 },
      weapons: ['fangs'],
      armour: fullSuit('thickLeather'),
    },
    dragon: {
      characteristics: rated(4, 4, 2, 2, 3),
      skills: { melee: 3, magic: 2, dodge: 1, patter: 2 },
      weapons: ['claws'],
      purse: 120,
      maxDestiny: 6,
      spells: ['thunderclap'],
      armour: { ...fullSuit('mail'), torso: 'plate' },
    },
  }),
})

/** One of each kind, under its own id. */
export function oneOfEach(kinds: readonly string[]): Record<string, string> {
  return Object.fromEntries(kinds.map((kind) => [kind, kind]))
}

/** As the sheet's schema takes it, without id and name. */
export function sheetOfCreature({ name: _name, text: description, weapons, ...fields }: Creature): object {
  return { ...fields, role: 'foe', description, weapons: oneOfEach(weapons) }
}
