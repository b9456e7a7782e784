// RDD-73: what the marks of Foundry's packs do, by their folded names.
import type * as z from 'zod'
import { isWet, terrains } from '../../magic/dreamlands/map.ts'
import type { actsSchema } from '../../magic/marks/acts.ts'
import type { MarkKind } from '../../magic/state.ts'

export interface MarkEffect {
  acts?: z.input<typeof actsSchema>
  days?: number
  draconicDays?: boolean
}

const dry = terrains.filter((terrain) => !isWet(terrain))
const dryCell = { terrains: dry, pick: 'randomCell' } as const
const notRiver = terrains.filter((terrain) => terrain !== 'river')

// biome-ignore format: a table reads best in rows
export const markEffects: Partial<Record<MarkKind, Record<string, MarkEffect>>> = {
  head: {
    'augmentation du seuil de reve': { acts: { dream: { on: 'threshold', amount: 2 } } },
    'don de double reve': { acts: { dream: { on: 'rolls', amount: 2 } } },
    'don de deplacement accelere': { acts: { cost: { on: 'haste', amount: -1 } } },
    'connaissance du fleuve': { acts: { jump: true, from: { terrains: ['river'] }, where: { terrains: ['river'] } } },
    'terre d attache': { acts: { jump: true, where: { terrains: dry, pick: 'chosen' } } },
    'quete des eaux': { acts: { water: { checks: 0, onceMastered: true }, where: { terrains: ['lake', 'marsh'], pick: 'chosen' } } },
    'reserve en securite': { acts: { reserve: 'one' } },
    'reserve extensible': { acts: { reserve: 'many', where: { terrains: notRiver, pick: 'chosen' } } },
    'present des cites': { acts: { encounter: { is: 'gift' }, where: { terrains: ['city'] } } },
  },
  tail: {
    conquete: { acts: { quest: { difficulty: -7, bars: 'reserves' }, where: dryCell } },
    pelerinage: { acts: { quest: { bars: 'reserves' }, where: { pick: 'randomCell' } } },
    'urgence draconique': { acts: { quest: { bars: 'casting' }, where: { pick: 'nearestReserve' } } },
    'inertie draconique': { days: 1, acts: { cost: { on: 'fatigue', amount: 1 } } },
    'montee laborieuse': { days: 1, acts: { cost: { on: 'ascent', amount: 1 } } },
    'mauvaise rencontre en perspective': { acts: { encounter: { is: 'bad', count: 1 } } },
  },
  breath: {
    'montee laborieuse': { draconicDays: true, acts: { cost: { on: 'ascent', amount: 1 } } },
    peage: { draconicDays: true, acts: { cost: { on: 'toll', amount: 1 }, where: { terrains: ['city', 'bridge'] } } },
    debordement: { acts: { water: { checks: 1 }, where: dryCell } },
    'impraticabilite des ponts': { draconicDays: true, acts: { water: { checks: 1 }, where: { terrains: ['bridge'] } } },
    'double resistance du fleuve': { draconicDays: true, acts: { water: { checks: 2 }, where: { terrains: terrains.filter(isWet) } } },
    'trou noir': { acts: { void: 'losesReserves', where: dryCell } },
    desorientation: { draconicDays: true, acts: { void: 'keepsReserves', where: { pick: 'randomTerrain' } } },
    'fermeture des cites': { acts: { quest: { difficulty: -9 }, where: { terrains: ['city'] } } },
    periple: { acts: { quest: { difficulty: -3, otherDifficulty: -5, bars: 'casting' }, where: { terrains: ['sanctuary', 'necropolis'], pick: 'randomTerrain' } } },
    'mauvaises rencontres en perspective': { acts: { encounter: { is: 'bad', draconicCount: true } } },
  },
}
