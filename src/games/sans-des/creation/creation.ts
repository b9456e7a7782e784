import * as z from 'zod'
import type { DieSource } from '../../../dice/rolling/sources.ts'
import type { Creation, Review } from '../../../engine/rules/creation.ts'
import { pick } from '../../../engine/rules/creation.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { armours, weapons } from '../content/arms.ts'
import { spells } from '../content/spells.ts'
import { gearOf } from '../gear/gear.ts'
import { baseScore, type Characteristic, characteristics, perCharacteristic } from '../sheet/characteristics.ts'
import { loadLimits } from '../sheet/profile.ts'
import { type Belonging, descriptionFields, scoresSchema } from '../sheet/sheet.ts'
import type { Context, SansDes } from '../types.ts'
import { word } from '../words.ts'

const ids = z
  .array(idSchema)
  .max(50)
  .transform((list) => [...new Set(list)])
  .default([])

const draftSchema = z.strictObject({
  ...descriptionFields,
  characteristics: scoresSchema,
  weapons: ids,
  /** A shield is one of them. */
  armour: ids,
  spells: ids,
})
export type Draft = z.output<typeof draftSchema>

/** Each goes by its entry's id, unless a weapon and an armour share one. */
export function belongingsOf(draft: Pick<Draft, 'weapons' | 'armour'>): Record<Id, Belonging> {
  const one = { count: 1, stowed: false }
  return Object.fromEntries([
    ...draft.weapons.map((weapon) => [weapon, { ...one, weapon }]),
    ...draft.armour.map((armour, index) => [
      draft.weapons.includes(armour) ? `armour-${index}` : armour,
      { ...one, armour },
    ]),
  ])
}

const carriedBy = (context: Context, draft: Draft): number =>
  gearOf(context, { belongings: belongingsOf(draft) }).carried

/** SAN-21 */
function review(draft: Draft, context: Context): Review {
  const { creationBudget: total, creationCap: cap } = context.settings
  const scores = draft.characteristics
  const spent = characteristics.reduce((points, id) => points + Math.max(0, scores[id] - baseScore), 0)
  const faults: Review['faults'] = []
  const fault = (rule: string, ...message: Parameters<typeof word>): number =>
    faults.push({ label: word(...message), rule })

  if (spent > total) fault('SAN-21', 'fault.overspent', { excess: spent - total })
  for (const id of characteristics) {
    if (scores[id] > cap) fault('SAN-21', 'fault.aboveCap', { score: word(`score.${id}`), cap })
    if (scores[id] < baseScore) fault('SAN-21', 'fault.belowBase', { score: word(`score.${id}`), base: baseScore })
  }
  for (const [list, chosen] of [
    [weapons, draft.weapons],
    [armours, draft.armour],
    [spells, draft.spells],
  ] as const) {
    const retired = chosen.filter((id) => !list.offeredIds(context).includes(id))
    for (const id of retired) fault('SAN-21', 'fault.notOffered', { means: list.label(context, id) })
  }
  const shields = draft.armour.filter((id) => armours.get(context, id)?.shield).length
  if (shields > 1 || draft.armour.length - shields > 1) fault('SAN-25', 'fault.twoArmours')
  const [carried, limit] = [carriedBy(context, draft), loadLimits(draft).heavy]
  if (carried > limit) fault('SAN-02', 'fault.overloaded', { carried, limit })
  return { budgets: [{ label: word('budget.points'), spent, total }], faults }
}

interface Archetype extends Pick<Draft, 'weapons' | 'armour' | 'spells'> {
  /** Three points in four go to these. */
  favours: Characteristic[]
}

const archetypes: [Archetype, ...Archetype[]] = [
  {
    favours: ['strength', 'strength', 'constitution', 'agility'],
    weapons: ['oneHanded'],
    armour: ['mail', 'shield'],
    spells: [],
  },
  { favours: ['strength', 'strength', 'endurance'], weapons: ['twoHanded', 'dagger'], armour: ['leather'], spells: [] },
  { favours: ['precision', 'speed', 'agility'], weapons: ['bow', 'dagger'], armour: ['leather'], spells: [] },
  { favours: ['speed', 'agility', 'strength'], weapons: ['oneHanded', 'throwing'], armour: ['leather'], spells: [] },
  {
    favours: ['intelligence', 'intelligence', 'willpower', 'knowledge'],
    weapons: ['dagger'],
    armour: [],
    spells: ['fireball', 'light'],
  },
  {
    favours: ['intelligence', 'willpower', 'constitution'],
    weapons: ['club'],
    armour: ['leather'],
    spells: ['healing', 'spark'],
  },
]

const names = ['Aldric', 'Bérangère', 'Colin', 'Doette', 'Eudes', 'Flore', 'Gautier', 'Hersende', 'Isaut', 'Josse']
const origins = ['de Brumeval', 'du Moulin', 'des Aulnes', 'de la Combe', 'de Rochebrune', 'du Vieux Pont']

function randomDraft(die: DieSource, context: Context): { name: string; draft: Draft } {
  const { creationBudget, creationCap } = context.settings
  const archetype = pick(die, archetypes) ?? archetypes[0]
  const scores = perCharacteristic(() => baseScore)
  for (let left = creationBudget; left > 0; left--) {
    const open = characteristics.filter((id) => scores[id] < creationCap)
    const favoured = archetype.favours.filter((id) => open.includes(id))
    const raised = pick(die, favoured.length > 0 && die(4) > 1 ? favoured : open)
    if (raised) scores[raised]++
  }
  const draft = draftSchema.parse({ characteristics: scores })
  // The GM may have changed the lists: keep what is still offered, and light enough.
  for (const kind of ['weapons', 'armour', 'spells'] as const) {
    for (const id of archetype[kind]) {
      draft[kind].push(id)
      const fits = review(draft, context).faults.length === 0 && carriedBy(context, draft) <= loadLimits(draft).light
      if (!fits) draft[kind].pop()
    }
  }
  return { name: `${pick(die, names)} ${pick(die, origins)}`, draft }
}

export const creation: Creation<SansDes, Draft> = {
  draft: draftSchema,
  review,
  build: ({ weapons, armour, ...sheet }) => ({ ...sheet, belongings: belongingsOf({ weapons, armour }) }),
  random: randomDraft,
}
