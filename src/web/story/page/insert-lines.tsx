import { Plus } from 'lucide-react'
import { type ReactNode, useMemo, useState } from 'react'
import { entitiesOfKind } from '../../../engine/entities.ts'
import type { Game } from '../../../engine/game.ts'
import type { Id } from '../../../engine/state.ts'
import { matches } from '../../../engine/words/text.ts'
import { listsOf } from '../../../table/campaign/lists/lists.ts'
import { gmWares } from '../../../table/campaign/wares.ts'
import { maxFoeCount } from '../../../table/story/encounter.ts'
import { counted } from '../../../table/story/lines.ts'
import { useRules } from '../../core/rules.ts'
import { type TableClient, useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog } from '../../parts/dialog.tsx'
import { NumberInput, TextInput } from '../../parts/forms/inputs.tsx'
import { useStatBlockReader } from '../../stat-blocks/reader.ts'
import { statBlockNames } from '../live/stat-blocks.ts'
import { type Translator, useT, wordFor } from '../words.ts'

const maxOffered = 18

function foeNames(table: TableClient, t: Translator): string[] {
  const away = entitiesOfKind(table.entities, 'awayHead')
  const lists = listsOf(table.game).filter((list) => list.sheetOf)
  return [
    ...[...table.roster, ...away].flatMap(({ name, role }) => (role === 'player' ? [] : name)),
    ...lists.flatMap((list) => list.offeredIds(table).map((id) => t(list.label(table, id)))),
  ]
}

function lootNames(table: TableClient, t: Translator, game: Game): string[] {
  return [
    ...game.goods.coins.map(({ id }) => counted(t(wordFor('coin', id, { count: 2 }))).name),
    ...gmWares(game, table).map(({ trueLabel }) => t(trueLabel)),
  ]
}

interface InsertProps {
  kind: 'encounter' | 'loot'
  /** Its stat blocks are offered first. */
  page: Id
  onDone(lines: string[]): void
}

/** Writes the lines of an encounter or of loot, for a GM who would rather pick than type. */
export function InsertLines({ kind, page: id, onDone }: InsertProps): ReactNode {
  const t = useT()
  const table = useTable()
  const game = useRules()
  const [typed, setTyped] = useState('')
  const [counts, setCounts] = useState<ReadonlyMap<string, number | undefined>>(new Map())
  const [page, reader] = [table.view[`page:${id}`], useStatBlockReader()]
  const written = useMemo(() => (page && reader ? statBlockNames(page, reader) : []), [page, reader])
  const isLoot = kind === 'loot'
  const known = [...new Set(isLoot ? lootNames(table, t, game) : [...written, ...foeNames(table, t)])].filter((name) =>
    matches(name, typed),
  )
  const offered = [
    ...known.slice(0, maxOffered),
    ...(isLoot && typed.trim() && !known.includes(typed.trim()) ? [typed.trim()] : []),
  ]
  const lines = [...counts].flatMap(([name, count]) => (count ? `${count} ${name}` : []))

  function add(name: string): void {
    setCounts(new Map(counts).set(name, (counts.get(name) ?? 0) + 1))
    setTyped('')
  }

  function submit(): boolean {
    // Enter in the search field takes the first name.
    if (typed.trim() && offered[0] && document.activeElement?.matches('[data-first]')) add(offered[0])
    else if (lines.length > 0) {
      onDone(lines)
      return true
    }
    return false
  }

  return (
    <Dialog
      title={t(`story.${kind}`)}
      submit={t('story.insert')}
      disabled={lines.length === 0 && !typed.trim()}
      onSubmit={submit}
    >
      <TextInput first label={t(`story.insert.${kind}`)} maxLength={80} value={typed} onChange={setTyped} />
      <div className="row">
        {offered.map((name) => (
          <Button key={name} small icon={Plus} onClick={() => add(name)}>
            {name}
          </Button>
        ))}
        {known.length > maxOffered && <small>{t('story.insert.more', { count: known.length - maxOffered })}</small>}
        {offered.length === 0 && <p className="hint">{t('ui.search.nothing')}</p>}
      </div>
      <ul className="lines">
        {[...counts].map(([name, count]) => (
          <li key={name}>
            <b>{name}</b>
            <NumberInput
              unlabelled
              label={name}
              min={0}
              max={isLoot ? undefined : maxFoeCount}
              value={count}
              onChange={(count) => setCounts(new Map(counts).set(name, count))}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  )
}
