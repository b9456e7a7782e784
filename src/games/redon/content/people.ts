import * as z from 'zod'
import { recordOf } from '../../../engine/data.ts'
import { contentList } from '../../../engine/rules/content.ts'
import { flag, int, name } from '../../../engine/rules/schemas.ts'
import { type Quality, qualities } from '../sheet/qualities.ts'
import { choice, fields, fieldsFor, filled, listOf, shift } from './fields.ts'

const speed = (usual: number): z.ZodType<number> => z.number().min(0).max(1000).default(usual)

const raceSchema = fields({
  name,
  /** In centimetres, before the D20. */
  height: int(1, 5000, 160),
  modifiers: fields(fieldsFor(qualities, 'quality', shift)).prefault({}),
  lifeDieBonus: shift,
  /** For each point of Strength above 12, in place of the table's bonus. 0 keeps the table. */
  impactPerPoint: z.number().min(0).max(10).default(0),
  naturalProtection: int(0, 50),
  walk: speed(1.5),
  run: speed(4),
  sprint: speed(8),
  notes: z.string().max(2000).default(''),
})
export type Race = z.output<typeof raceSchema>

export const ordinaryRace: Race = raceSchema.parse({})

export const races = contentList({
  kind: 'race',
  rule: 'RED-13',
  standIn: true,
  ...filled(raceSchema, {
    human: {},
    amazon: { height: 165 },
    barbarian: { height: 175, lifeDieBonus: 1, impactPerPoint: 1.5 },
    ...recordOf(['dwarf', 'gnome', 'hobbit', 'kender'], () => ({ height: 110 })),
    ...recordOf(['elf', 'enchantress', 'blackEriasian', 'blueMan', 'ozzoKurian', 'varga', 'wuking'], () => ({})),
    ...recordOf(['darkElf', 'felys', 'werewolf', 'vampire'], () => ({})),
  }),
})

/** Left blank, the usual starting figure holds. */
const ownFigure = z.int().min(1).max(1000).optional()

const professionSchema = fields({
  name,
  minimums: fields(fieldsFor(qualities, 'quality', int(0, 25))).prefault({}),
  baseLife: ownFigure,
  attack: ownFigure,
  parry: ownFigure,
  save: ownFigure,
  lifeDie: int(2, 100, 6),
  cadenceTable: int(0, 3),
  professionalSkills: listOf('skill'),
  fencer: flag,
  kunTo: flag,
  moves: listOf('move'),
  spells: listOf('spell'),
  astralEnergy: ownFigure,
  karma: ownFigure,
})
export type Profession = z.output<typeof professionSchema>

const others = `eagleTamer alchemist assassin adventurer rider duneRider greenKnight druid elementalist enchantress exorcist
  illusionist magician medic minstrel monk swordMonk natchas oakPilgrim priest boronPriest rige templar varga thief wuking`

export const professions = contentList({
  kind: 'profession',
  rule: 'RED-14',
  standIn: true,
  ...filled(professionSchema, {
    fencer: { cadenceTable: 1, fencer: true, moves: ['renan', 'scarringTouch', 'quitterface'] },
    ...recordOf(['bravo', 'samurai', 'warriorMonk'], () => ({ cadenceTable: 1 })),
    ...recordOf(['warrior', 'paladin', 'hesindePaladin', 'praiosPaladin', 'ranger', 'thunderKnight'], () => ({
      cadenceTable: 2,
    })),
    ...recordOf(['rondraPriest', 'archer', 'barbarian', 'pirate'], () => ({ cadenceTable: 3 })),
    ...recordOf(others.split(/\s+/), () => ({})),
    ...recordOf(['druid', 'elementalist', 'enchantress', 'illusionist', 'magician'], () => ({ astralEnergy: 30 })),
    ...recordOf(['priest', 'boronPriest'], () => ({ karma: 30 })),
    rondraPriest: { cadenceTable: 3, karma: 30 },
  }),
})

export const degrees = ['I', 'II', 'III', 'IV', 'V'] as const

const skillSchema = fields({
  name,
  /** In the book's list; 0 if unknown. */
  number: int(0, 999),
  /** A quality, or else the die that its own scores are tested with. */
  basis: choice('basis', [...qualities, 'd20', 'd100']),
  scores: fields(fieldsFor(degrees, 'degree', int(0, 100))).prefault({}),
  professionalBonus: int(0, 20),
  /** For its one harder use: another animal, a signature, one's own bonds. */
  harderUse: int(-30, 0),
  hasSubject: flag,
  usesPerDay: int(0, 100),
})
export type Skill = z.output<typeof skillSchema>

const linked = (number: number, basis: Quality, more?: Partial<Skill>): Partial<Skill> => ({ number, basis, ...more })

function free(number: number, basis: 'd20' | 'd100', scores: number[]): Partial<Skill> {
  return { number, basis, scores: recordOf(degrees, (_degree, index) => scores[index] ?? 0) }
}

/** Ours, for what an ordinary evening asks and the surviving half of the list lacks. */
export const addedSkills = {
  persuasion: linked(0, 'charisma'),
  lying: linked(0, 'charisma'),
  intimidation: linked(0, 'courage'),
  haggling: linked(0, 'charisma'),
  searching: linked(0, 'perception'),
  lockpicking: linked(0, 'dexterity'),
  pickpocketing: linked(0, 'dexterity'),
  acrobatics: linked(0, 'dexterity'),
  survival: linked(0, 'wisdom'),
  herbLore: linked(0, 'intelligence'),
}

export const skills = contentList({
  kind: 'skill',
  rule: 'RED-19',
  standIn: true,
  ...filled(skillSchema, {
    animalTraining: linked(10, 'charisma', { harderUse: -3, hasSubject: true }),
    climbing: { ...free(11, 'd100', [60, 65, 70, 75, 80]), professionalBonus: 4 },
    tasteAndSmell: linked(12, 'perception'),
    sleightOfHand: linked(13, 'dexterity'),
    gambling: free(14, 'd20', [5, 8, 10, 12, 15]),
    animalLore: linked(24, 'intelligence'),
    monsterLore: linked(25, 'intelligence'),
    legendLore: linked(26, 'wisdom'),
    mime: linked(27, 'charisma'),
    forgery: linked(28, 'dexterity', { harderUse: -2 }),
    demonology: linked(30, 'intelligence'),
    stealth: free(31, 'd100', [10, 16, 22, 28, 35]),
    riding: linked(32, 'dexterity', { harderUse: -3, hasSubject: true }),
    appraisal: linked(33, 'wisdom'),
    navigation: linked(41, 'intelligence'),
    ropeUse: linked(42, 'dexterity', { harderUse: -6 }),
    etiquette: linked(43, 'wisdom'),
    firstAid: { ...free(46, 'd20', [12, 12, 14, 14, 15]), usesPerDay: 1 },
    theology: linked(47, 'intelligence'),
    treatFever: linked(48, 'intelligence', { usesPerDay: 1 }),
    hunting: free(0, 'd100', [30, 40, 50, 60, 70]),
    tracking: free(0, 'd20', [6, 8, 10, 12, 14]),
    swimming: linked(0, 'constitution'),
    listening: linked(0, 'perception'),
    ...addedSkills,
  }),
})
