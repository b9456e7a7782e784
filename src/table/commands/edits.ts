import * as z from 'zod'
import type { Game } from '../../engine/game.ts'
import { type Path, parse } from '../../engine/parse.ts'
import type { Play } from '../../engine/play.ts'
import { proceedAround, theFight } from '../../engine/rules/fights.ts'
import { settingsSchema } from '../../engine/rules/settings.ts'
import { type Id, idSchema } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import { unknownEntries } from '../campaign/lists/unknown-entries.ts'
import { at, diff, withValue } from '../journal/changes.ts'
import { refuse, word, wordFor } from '../words.ts'
import { settleAll, type TableTypes, tableCommand } from './command.ts'

const editFields = {
  /** An edit with no value removes what is at its path. */
  edits: z
    .array(z.strictObject({ path: z.array(idSchema).min(1).max(8), value: z.unknown().optional() }))
    .min(1)
    .max(200),
  reason: z.string().trim().max(200).optional(),
}

interface Edits {
  edits: { path: string[]; value?: unknown }[]
  reason?: string | undefined
}

interface Subject<T> {
  entity: T
  schema: z.ZodType<T>
  who: Id | null
  name(entity: unknown, path: Path): Label
}

/** Other values are identifiers or structures, which only the sheet can show. */
function shown(value: unknown, path: Path): Label | undefined {
  if (typeof value === 'number') return word('value.number', { value })
  if (typeof value === 'boolean') return word(value ? 'value.yes' : 'value.no')
  return typeof value === 'string' && path.at(-1) === 'name' ? { text: value } : undefined
}

/** Sets the values, checks the whole entity, and reports each one that changed. */
function edit<T extends object>(play: Play<TableTypes>, subject: Subject<T>, { edits, reason }: Edits): void {
  const { entity, who, name } = subject
  if (edits.some(({ path }) => path.at(-1) === 'id')) refuse('idFixed')
  const wanted = edits.reduce<unknown>((draft, { path, value }) => withValue(draft, path, value), entity)
  const edited = parse(subject.schema, wanted, (path) => name(wanted, path))
  const changed = edits.filter(({ path }) => diff(at(entity, path), at(edited, path), []).length > 0)
  if (changed.length === 0) refuse('nothingChanged')
  for (const { path } of changed) {
    const [old, now] = [at(entity, path), at(edited, path)]
    const [before, after] = [shown(old, path), shown(now, path)]
    const field = name(now === undefined ? entity : edited, path)
    const how = now === undefined ? 'removed' : old === undefined ? 'added' : 'changed'
    play.report(
      before && after ? { type: 'valueSet', who, field, before, after } : { type: 'valueChanged', who, field, how },
    )
  }
  if (reason) play.report({ type: 'reasonGiven', who, reason })
  for (const key of Object.keys(entity)) Reflect.deleteProperty(entity, key)
  Object.assign(entity, edited)
}

export function editCommands(game: Game) {
  const namer =
    (play: Play<TableTypes>, kind: 'character' | 'fight' | 'world'): Subject<object>['name'] =>
    (entity, path) =>
      kind === 'character' &&
      (path[0] === 'purse' || path[0] === 'house' || path[0] === 'tagline' || path[0] === 'figureless')
        ? word(`common.${path[0]}`)
        : game.nameField(kind, entity, path, play)

  return {
    editCharacter: tableCommand({
      args: z.strictObject({ who: idSchema, ...editFields }),
      access: 'holder',
      overrides: true,
      reserved: ({ edits }) => !edits.every(({ path }) => game.sheet.playerMayEdit(path)),
      run(play, { who, ...edits }) {
        const entity = play.character(who)
        const wasHidden = entity.hidden
        play.report({ type: 'sheetEdited', who })
        const before = unknownEntries(game, play, entity).map(({ id }) => id)
        edit(play, { entity, schema: game.sheet.schema, who, name: namer(play, 'character') }, edits)
        const unknown = unknownEntries(game, play, entity).find(({ id }) => !before.includes(id))
        if (unknown) throw unknown.refusal
        if (wasHidden && !entity.hidden) play.report({ type: 'characterAppeared', who })
        game.sheet.settle(play, entity)
        proceedAround(play, game.fight, who)
      },
    }),

    editSettings: tableCommand({
      args: z.strictObject(editFields),
      access: 'gm',
      overrides: true,
      run(play, edits) {
        const name: Subject<object>['name'] = (_settings, [setting = '']) => wordFor('setting', setting)
        play.report({ type: 'settingsEdited' })
        edit(play, { entity: play.settings, schema: settingsSchema(game.settings), who: null, name }, edits)
        settleAll(game, play)
      },
    }),

    editFight: tableCommand({
      args: z.strictObject({ fight: idSchema.optional(), ...editFields }),
      access: 'gm',
      overrides: true,
      secret: () => true,
      run(play, args) {
        const entity = theFight(play, args.fight)
        const fighters = Object.keys(entity.fighters).join()
        play.report({ type: 'overridden' })
        edit(play, { entity, schema: game.fight.schema, who: null, name: namer(play, 'fight') }, args)
        if (Object.keys(entity.fighters).join() !== fighters) refuse('fightersFixed')
        game.fight.proceed(play, entity)
      },
    }),

    editWorld: tableCommand({
      args: z.strictObject(editFields),
      access: 'gm',
      overrides: true,
      secret: () => true,
      run(play, edits) {
        play.report({ type: 'overridden' })
        edit(play, { entity: play.world, schema: game.world.schema, who: null, name: namer(play, 'world') }, edits)
        game.world.settle(play)
      },
    }),
  }
}
