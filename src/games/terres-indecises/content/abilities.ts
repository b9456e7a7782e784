import * as z from 'zod'
import { contentList } from '../../../engine/rules/content.ts'
import { among } from '../../../engine/rules/schemas.ts'
import { name } from './fields.ts'

/** IND-13: the most that a player character starts with. */
export const HIGHEST_LEVEL = 3

export const characteristics = contentList({
  kind: 'characteristic',
  inForce: true,
  rule: 'IND-13',
  standIn: true,
  schema: z.strictObject({ name }),
  entries: { power: {}, vitality: {}, initiative: {}, deftness: {}, wits: {} },
})

export const skills = contentList({
  kind: 'skill',
  rule: 'IND-13',
  standIn: true,
  schema: z.strictObject({ name, characteristic: among('characteristic').default('deftness') }),
  entries: {
    dodge: { characteristic: 'deftness' },
    melee: { characteristic: 'power' },
    shooting: { characteristic: 'deftness' },
    care: { characteristic: 'wits' },
    magic: { characteristic: 'wits' },
    stealth: { characteristic: 'deftness' },
    patter: { characteristic: 'wits' },
    search: { characteristic: 'wits' },
    athletics: { characteristic: 'power' },
    intimidation: { characteristic: 'power' },
    pilfering: { characteristic: 'deftness' },
    tinkering: { characteristic: 'deftness' },
    piloting: { characteristic: 'deftness' },
    lore: { characteristic: 'wits' },
    revelry: { characteristic: 'vitality' },
  },
})
