import * as z from 'zod'
import { recordOf } from '../../../engine/data.ts'
import { contentList } from '../../../engine/rules/content.ts'
import { among, int, name } from '../../../engine/rules/schemas.ts'
import { choice, fields, fieldsFor, filled, formula, shift } from './fields.ts'

const price = int(0, 1_000_000)

const weaponSchema = fields({
  name,
  ...formula,
  attack: shift,
  parry: shift,
  hands: choice('hands', ['one', 'either', 'two']),
  trait: choice('trait', ['none', 'fencing', 'hold', 'net', 'cosh', 'nunchaku', 'natural']),
  /** RED-42: added to the attack, taken from the victim's Constitution. */
  knockOut: int(0, 20),
  /** RED-40: on a specialist's first opponent, his second, and so on; the last holds for the rest. */
  hinders: z.array(z.int().min(-30).max(0)).max(8).default([]),
  price,
})
export type Weapon = z.output<typeof weaponSchema>

/** RED-41 */
export const bareHands: Weapon = weaponSchema.parse({})

export const weapons = contentList({
  kind: 'weapon',
  namedIn: ['type', 'arm', 'specialities'],
  rule: 'RED-26',
  standIn: true,
  ...filled(weaponSchema, {
    sword: { bonus: 4 },
    warAxe: { bonus: 4, parry: -3, hands: 'either' },
    bastardSword: { bonus: 5, attack: -2, parry: -3, hands: 'either' },
    spear: { bonus: 3, attack: -1, parry: -4, hands: 'either', hinders: [-2, -1, 0, 0] },
    halberd: { bonus: 5, attack: -2, parry: -4, hands: 'two', hinders: [-3, -2, -1, 0] },
    pike: { bonus: 6, attack: -1, parry: -4, hands: 'two', hinders: [-5, -4, -3, -2] },
    nunchaku: { dice: 2, sides: 10, parry: -3, trait: 'nunchaku' },
    poniard: { bonus: 1, parry: -3 },
    dagger: { bonus: 2, parry: -2 },
    sabre: { bonus: 3 },
    rapier: { bonus: 3, trait: 'fencing' },
    foil: { bonus: 2, trait: 'fencing' },
    club: { bonus: 2, parry: -2, hands: 'either', knockOut: 2 },
    staff: { bonus: 1, hands: 'two' },
    greatsword: { dice: 2, bonus: 4, attack: -2, parry: -4, hands: 'two' },
    whip: { attack: -1, parry: -6, trait: 'hold' },
    cosh: { trait: 'cosh', knockOut: 4 },
    net: { trait: 'net' },
    fangs: { bonus: 2, trait: 'natural' },
    claws: { dice: 2, bonus: 1, trait: 'natural' },
  }),
})

export const ranges = ['pointBlank', 'short', 'medium', 'long', 'extreme'] as const
export const sizes = ['veryLarge', 'large', 'medium', 'small', 'verySmall'] as const
export type Size = (typeof sizes)[number]

const missileSchema = fields({
  name,
  ...formula,
  /** Only an arrow may stay in the wound, and only a throw takes the Strength bonus. */
  shoots: choice('shoots', ['arrow', 'thrown', 'stone', 'siege']),
  reload: int(0, 100),
  ...fieldsFor(ranges, 'reach', int(1, 5000)),
  grid: among('grid').default('standard').meta({ among: 'grid' }),
  price,
})
export type Missile = z.output<typeof missileSchema>

function missile(bonus: number, shoots: Missile['shoots'], metres: number[]): Partial<Missile> {
  return { bonus, shoots, ...recordOf(ranges, (_range, index) => metres[index]) }
}

export const missiles = contentList({
  kind: 'missile',
  namedIn: ['type'],
  rule: 'RED-45',
  standIn: true,
  ...filled(missileSchema, {
    throwingKnife: missile(1, 'thrown', [2, 5, 10, 15, 20]),
    throwingAxe: missile(3, 'thrown', [3, 8, 15, 20, 25]),
    javelin: missile(3, 'thrown', [5, 10, 20, 30, 40]),
    shortBow: missile(3, 'arrow', [5, 15, 30, 50, 80]),
    longBow: missile(4, 'arrow', [10, 25, 50, 100, 150]),
    crossbow: { ...missile(6, 'arrow', [10, 25, 50, 80, 120]), reload: 2 },
  }),
})

const gridRows = [
  [0, -1, -2, -4, -7],
  [-1, -2, -3, -5, -8],
  [-3, -4, -5, -7, -10],
  [-6, -7, -8, -10, -13],
  [-9, -10, -11, -13, -16],
]

export const grids = contentList({
  kind: 'grid',
  rule: 'RED-45',
  standIn: true,
  ...filled(fields({ name, ...fieldsFor(ranges, 'range', fields(fieldsFor(sizes, 'size', shift)).prefault({})) }), {
    standard: recordOf(ranges, (_range, row) => recordOf(sizes, (_size, column) => gridRows[row]?.[column] ?? 0)),
  }),
})

const protects = {
  protection: int(0, 50),
  dexterity: shift,
  /** RED-53: in place of `dexterity`. */
  fencerDexterity: shift,
  price,
  risk: int(0, 100),
  damagedProtection: int(0, 50),
}
const shieldSchema = fields({ name, ...protects })
export type Protection = z.output<typeof shieldSchema>

function piece(...figures: number[]): Partial<Protection> {
  const [protection, dexterity, fencerDexterity, price, risk, damagedProtection] = figures
  return { protection, dexterity, fencerDexterity, price, risk, damagedProtection }
}

export const shields = contentList({
  kind: 'shield',
  namedIn: ['type'],
  rule: 'RED-29',
  ...filled(shieldSchema, {
    woodenShield: piece(1, 0, -1, 2, 20, 0),
    ironShield: piece(2, 0, -1, 7, 8, 1),
    towerShield: piece(3, -2, -2, 10, 8, 2),
  }),
})

const armourSchema = fields({ name, ...protects, build: choice('build', ['light', 'robe', 'plate', 'heavyPlate']) })

export const armours = contentList({
  kind: 'armour',
  namedIn: ['type'],
  rule: 'RED-29',
  ...filled(armourSchema, {
    clothing: { ...piece(1, 0, 0, 2, 30, 0), build: 'robe' },
    padded: piece(2, 0, 0, 4, 20, 1),
    leather: piece(3, 0, 0, 8, 18, 2),
    studdedLeather: piece(4, -1, -1, 150, 18, 3),
    mail: piece(4, -1, -2, 20, 12, 3),
    scale: piece(5, -1, -3, 100, 10, 4),
    plate: { ...piece(6, -2, -2, 400, 3, 5), build: 'plate' },
    greatPlate: { ...piece(7, -2, -2, 2000, 3, 6), build: 'heavyPlate' },
    fullPlate: { ...piece(8, -3, -3, 8000, 3, 7), build: 'heavyPlate' },
  }),
})
