import * as z from 'zod'
import { clone, isSame, recordOf } from '../../engine/data.ts'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import { type Id, idSchema } from '../../engine/state.ts'
import { contentSchema } from '../campaign/lists/schema.ts'
import { gmSeat } from '../campaign/seats/seats.ts'
import { settleAll, type TablePlay, tableCommand } from '../commands/command.ts'
import { checkRoom } from '../commands/roster.ts'
import type { CampaignEntities, EntityKey } from '../entities.ts'
import type { Page } from '../story/page.ts'
import type { Outcome, Table } from '../table.ts'
import { refuse } from '../words.ts'
import { bundledCharacters, bundledPages, type ImportedThing, type ImportResult } from './bundle.ts'
import { type Destination, type Plan, planImport } from './plan.ts'

function argsOf(game: Game) {
  return z.strictObject({
    content: contentSchema(game).default({}),
    characters: bundledCharacters.default([]),
    pages: bundledPages.default([]),
    name: z.string().max(200).default(''),
    parent: idSchema.optional(),
  })
}

type Read = <K extends EntityKey>(key: K) => CampaignEntities[K]

function destinationOf(read: Read, pages: readonly Page[], newId: () => Id): Destination {
  return {
    content: read('content'),
    originals: read('imported'),
    pages,
    character: (id) => read(`character:${id}`) ?? read(`away:${id}`)?.character,
    notes: (id) => read(`notes:${id}`),
    newId,
  }
}

function changesNothing(plan: Plan, campaign: Destination): boolean {
  const isLeft = plan.things.every(({ fate }) => fate === 'kept' || fate === 'same')
  return isLeft && (plan.things.length === 0 || isSame(plan.originals, campaign.originals))
}

function countsOf(things: readonly ImportedThing[]): ImportResult['counts'] {
  return recordOf(['added', 'updated', 'kept', 'same'], (fate) => things.filter((each) => each.fate === fate).length)
}

function putCharacter(play: TablePlay, { sheet, notes, isNew }: Plan['characters'][number]): void {
  const { id } = sheet
  if (isNew) checkRoom(play)
  const away = play.read(`away:${id}`)
  if (away) play.write(`away:${id}`, { ...away, character: sheet })
  else play.put('character', clone(sheet))
  play.write(`notes:${id}`, notes || undefined)
}

export function bundleCommands(game: Game) {
  return {
    /** Whole or not at all. What an earlier import brought under the same key is updated, and keeps the GM's edits. */
    importBundle: tableCommand({
      args: argsOf(game),
      access: 'gm',
      overrides: true,
      secret: () => true,
      run(play, { name, parent, ...bundle }) {
        const pages = play.peekAll('page') as Page[]
        const campaign = destinationOf(
          (key) => play.read(key),
          pages,
          () => play.newId(),
        )
        const plan = planImport(game, campaign, bundle, parent)
        if (changesNothing(plan, campaign)) refuse('nothingChanged')
        const { added, updated, kept } = countsOf(plan.things)
        play.report({ type: 'bundleImported', name, named: name !== '', added, updated, kept })
        play.write('imported', plan.originals)
        play.content = plan.content
        for (const page of plan.pages) play.write(`page:${page.id}`, page)
        for (const character of plan.characters) putCharacter(play, character)
        if (bundle.characters.length > 0 || Object.keys(bundle.content).length > 0) settleAll(game, play)
      },
    }),
  }
}

/** Submits `importBundle` as the GM, and says what became of each thing. A bundle that changes nothing is no fault. */
export function importInto(table: Table, given: unknown): { outcome: Outcome; result: ImportResult } {
  const args = parse(argsOf(table.game), given)
  function plan(): { things: ImportedThing[]; isIdle: boolean } {
    const { entities } = table
    let count = 0
    const campaign = destinationOf(
      (key) => entities.get(key),
      entitiesOfKind(entities, 'page'),
      () => `new-${count++}`,
    )
    const planned = planImport(table.game, campaign, args, args.parent)
    return { things: planned.things, isIdle: changesNothing(planned, campaign) }
  }
  const before = plan()
  const outcome = before.isIdle ? { added: [], revised: [] } : table.submit(gmSeat, { type: 'importBundle', args })
  // What is added or updated shows only before the import, and the new ids only after it.
  const after = plan().things
  const things = before.things.map((thing, at) => ({ ...thing, id: after[at]?.id ?? thing.id }))
  return { outcome, result: { counts: countsOf(things), things } }
}
