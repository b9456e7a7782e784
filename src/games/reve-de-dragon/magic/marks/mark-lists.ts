import * as z from 'zod'
import { recordOf } from '../../../../engine/data.ts'
import { type ContentList, contentList } from '../../../../engine/rules/content.ts'
import { entriesOf, flag, int } from '../../../../engine/rules/schemas.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { entrySchema } from '../../sheet/schemas.ts'
import { word, wordFor } from '../../words.ts'
import { type Mark, type MarkKind, markFields, markKinds } from '../state.ts'

const common = { ...markFields, frequency: int(0, 1000, 1), dreamersOnly: flag }
const tailFields = { shadow: z.boolean().optional(), fixedIdea: z.boolean().optional() }
const tailSchema = entrySchema({ ...common, ...tailFields })
export type MarkEntry = z.output<typeof tailSchema>

const onTheMap = { dreamersOnly: true }

/** All of our own invention. */
// biome-ignore format: a table reads best in rows
const ours: Record<MarkKind, Record<string, z.input<typeof tailSchema>>> = {
  head: {
    dryFoot: { ...onTheMap, acts: { water: { checks: 0 }, where: { terrains: ['marsh'] } } },
    bridgeWalk: { ...onTheMap, acts: { jump: true, from: { terrains: ['bridge'] }, where: { terrains: ['bridge'] } } },
    clearDream: { modifier: 1, days: 3 },
  },
  tail: {
    floodedPlains: { ...onTheMap, repression: 1, days: 2, acts: { water: {}, where: { terrains: ['plains'] } } },
    distantBell: { ...onTheMap, repression: 1, acts: { quest: { bars: 'casting' }, where: { terrains: ['sanctuary'], pick: 'randomCell' } } },
    mistyHead: { repression: 1, modifier: -1, days: 1 },
    countedSteps: { repression: 1, days: 1, fixedIdea: true },
    coldHeels: { modifier: -2, days: 1, shadow: true },
  },
  breath: {
    openChasms: { ...onTheMap, draconicDays: true, acts: { void: 'keepsReserves', where: { terrains: ['chasm'] } } },
    steepPaths: { ...onTheMap, days: 7, acts: { cost: { on: 'toll' }, where: { terrains: ['hills', 'mountains'] } } },
    sandMemory: { days: 7, acts: { noXp: true } },
  },
  mishap: { sparkHiccups: { modifier: -1, days: 1 }, blueHair: { days: 7 }, wrongTarget: {} },
}

export const markLists: Record<MarkKind, ContentList<MarkEntry>> = recordOf(markKinds, (kind) => {
  const schema = kind === 'tail' ? tailSchema : entrySchema(common)
  const entries = entriesOf<MarkEntry, unknown>(schema, ours[kind])
  return contentList<MarkEntry>({ kind, rule: kind === 'mishap' ? 'RDD-61' : 'RDD-73', schema, entries, secret: true })
})

/** It has yet to be drawn, or named by the GM. */
export function isDue({ name, ours }: Mark): boolean {
  return name === null && ours === undefined
}

export function markKindName({ kind, shadow }: Mark): Label {
  return word(`mark.${shadow ? 'shadow' : kind}`)
}

export function markName(mark: Mark): Label {
  if (mark.name !== null) return { text: mark.name }
  return mark.ours && mark.ours in ours[mark.kind] ? wordFor(mark.kind, mark.ours) : markKindName(mark)
}
