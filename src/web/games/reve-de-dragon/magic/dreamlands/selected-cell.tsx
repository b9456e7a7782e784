import type { ReactNode } from 'react'
import { wetDifficulty } from '../../../../../games/reve-de-dragon/magic/dreamlands/arrival.ts'
import { cellName, cellNameList, namingOf } from '../../../../../games/reve-de-dragon/magic/dreamlands/cell-names.ts'
import { type Cell, terrainOf } from '../../../../../games/reve-de-dragon/magic/dreamlands/map.ts'
import {
  cellsIn,
  marksOn,
  pendingPick,
  wetChecks,
} from '../../../../../games/reve-de-dragon/magic/marks/mark-effects.ts'
import { markName } from '../../../../../games/reve-de-dragon/magic/marks/mark-lists.ts'
import { masteryCheck } from '../../../../../games/reve-de-dragon/magic/points.ts'
import { reservesOn } from '../../../../../games/reve-de-dragon/magic/spells/reserves.ts'
import { spellName } from '../../../../../games/reve-de-dragon/magic/spells/spells.ts'
import type { Person } from '../../../../../games/reve-de-dragon/sheet/sheet.ts'
import { field, textOf } from '../../../../core/forms/fields.ts'
import { Button } from '../../../../parts/button.tsx'
import { ActionButton } from '../../../../parts/forms/form.tsx'
import { CheckOdds } from '../../checks/odds.tsx'
import { Described } from '../../sheet/parts.tsx'
import { type Action, type Table, useGame } from '../../table.ts'
import { markTerms } from '../spells/mark-terms.ts'
import { type Translator, useT } from '../words.ts'

/** RDD-72 */
function nameCell(table: Table, t: Translator, cell: Cell): Action<{ name: string }> {
  const { id = `cell-${cell}`, name: value } = namingOf(table, cell) ?? {}
  return {
    pane: 'dream',
    label: t('rdd.dream.name', { cell }),
    rule: 'RDD-72',
    fields: [field.text('name', t('ui.name'), { value, required: true })],
    command: ({ name }, send) =>
      send('setContent', { kind: cellNameList.kind, id, entry: { name: textOf(name), cell } }),
  }
}

/** The cell that was tapped: what waits there, and the button that goes to it. */
export function SelectedCell({ person, cell, onGo }: { person: Person; cell: Cell; onGo?(): unknown }): ReactNode {
  const t = useT()
  const table = useGame()
  const { id: who } = person
  const { now } = table.clock
  const reserves = reservesOn(person, cell).map(({ spell }) => spellName(table, person, spell))
  const checks = wetChecks(person, cell)
  const toPlace = Object.entries(person.marks).filter(
    ([, mark]) => pendingPick(mark) === 'chosen' && cellsIn(mark.acts?.where).includes(cell),
  )
  const place = (lost: boolean): Promise<boolean> => table.send('placeHalfDream', { who, cell, lost })
  return (
    <div className="panel stack rdd-selection">
      <div className="row">
        <strong className="grows">
          {t(cellName(table, cell))} {namingOf(table, cell) && <small>{t(`terrain.${terrainOf(cell)}`)}</small>}
        </strong>
        {onGo && (
          <Button look="primary" onClick={onGo}>
            {t('rdd.dream.go')}
          </Button>
        )}
      </div>
      {reserves.length > 0 && <small>{t('rdd.dream.inReserve', { spell: { list: reserves } })}</small>}
      {checks > 0 && (
        <CheckOdds
          small
          caption={t('rdd.dream.wet', { checks })}
          check={masteryCheck(person, now, 'wet', wetDifficulty)}
        />
      )}
      {marksOn(person, cell).map(([id, mark]) => {
        const difficulty = mark.acts?.quest?.difficulty
        return (
          <div key={id}>
            <Described name={t(markName(mark))} details={markTerms(table, t, mark)} />
            {difficulty !== undefined && <CheckOdds small check={masteryCheck(person, now, 'quest', -difficulty)} />}
          </div>
        )
      })}
      {toPlace.map(([id, mark]) => (
        <Button key={id} small onClick={() => table.send('placeMark', { who, mark: id, cell })}>
          {t('rdd.mark.place', { name: markName(mark) })}
        </Button>
      ))}
      {table.isGm && (
        <div className="row">
          <Button small look="quiet" onClick={() => place(false)}>
            {t('rdd.dream.place')}
          </Button>
          <Button small look="quiet" onClick={() => place(true)}>
            {t('rdd.dream.lose')}
          </Button>
          <ActionButton small look="quiet" action={nameCell(table, t, cell)} />
        </div>
      )}
    </div>
  )
}
