import { Pencil, RotateCcw } from 'lucide-react'
import { lazy, type ReactNode } from 'react'
import type { ContentList } from '../../../../engine/rules/content.ts'
import { signed } from '../../../../engine/words/translate.ts'
import {
  chanceAt,
  difficulties,
  difficultySchema,
  scaleOf,
  usualLevels,
} from '../../../../games/terres-indecises/checks/success.ts'
import { faces, locationDie } from '../../../../games/terres-indecises/content/armour.ts'
import { cellId, matrix } from '../../../../games/terres-indecises/content/matrix.ts'
import {
  levelRows,
  reachable,
  scales,
  type Thresholds,
} from '../../../../games/terres-indecises/content/success-table.ts'
import { slotOfFace } from '../../../../games/terres-indecises/fight/location.ts'
import type { Values } from '../../../core/forms/fields.ts'
import { useLibrary } from '../../../library/place.ts'
import { Button } from '../../../parts/button.tsx'
import { useClose, useOpen } from '../../../parts/dialog.tsx'
import { Block, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { Matrix } from '../fight/matrix.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'

const SchemaDialog = lazy(async () => ({
  default: (await import('../../../parts/forms/schema-dialog.tsx')).SchemaDialog<unknown>,
}))

/** The form of one row of a fixed table, without going through its list. */
function RowForm({ list, id }: { list: ContentList; id: string }): ReactNode {
  const t = useT()
  const table = useGame()
  const close = useClose()
  const { kind } = list
  const restore = table.content[kind]?.[id] && (
    <Button icon={RotateCcw} onClick={async () => (await table.send('restoreContent', { kind, id })) && close()}>
      {t('ind.restore')}
    </Button>
  )
  return (
    <SchemaDialog
      title={t(list.label(table, id))}
      aside={<RuleLink rule={list.rule} />}
      schema={list.schema}
      prefix={`content.${kind}`}
      omit={['name']}
      value={list.get(table, id)}
      footer={restore}
      onSave={(entry) => table.send('setContent', { kind, id, entry: entry as Values })}
    />
  )
}

function Chances(): ReactNode {
  const t = useT()
  const table = useGame()
  return (
    <table className="grid ind-chances">
      <thead>
        <tr>
          <th scope="col">{t('field.level')}</th>
          {usualLevels.map((level) => (
            <th key={level} scope="col">
              {level}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {difficultySchema.options.map((difficulty) => (
          <tr key={difficulty}>
            <th scope="row">
              {t(`difficulty.${difficulty}`)}{' '}
              <small>
                {t('ind.difficulty', {
                  modifier: signed(difficulties[difficulty].modifier),
                  rank: difficulties[difficulty].needed,
                })}
              </small>
            </th>
            {usualLevels.map((level) => (
              <td key={level}>{chanceAt(table, level, difficulty)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function SuccessTable(): ReactNode {
  const t = useT()
  const table = useGame()
  const open = useOpen()
  const showLibrary = useLibrary()
  const rows = levelRows.offered(table).sort(([, a], [, b]) => a.level - b.level)
  const scale = scaleOf(table)
  const columns: [id: string, heading: string, thresholds: Thresholds][] =
    rows.length > 0
      ? rows.map(([id, row]) => [id, t('paper.level', { level: row.level }), row])
      : [['usual', t('ind.scale.from'), scale]]
  return (
    <Block title={t('content.scale')} aside={<RuleLink rule="IND-04" />}>
      <p className="panel">
        {t(rows.length > 0 ? 'ind.scale.byLevel' : 'ind.scale.standIn', { perLevel: scale.perLevel })}
      </p>
      <div className="scrolls">
        <table className="grid">
          <thead>
            <tr>
              <th scope="col">{t('paper.successLevel')}</th>
              {columns.map(([id, heading]) => (
                <th key={id} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {reachable.map((level, index) => (
              <tr key={level}>
                <th scope="row">{`${index + 1} · ${t(`grade.${level}`)}`}</th>
                {columns.map(([id, , thresholds]) => (
                  <td key={id}>{thresholds[level]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="hint">{t('ind.scale.ends')}</p>
      {table.isGm && (
        <div className="row">
          {rows.length === 0 && (
            <Button small icon={Pencil} onClick={() => open(<RowForm list={scales} id="usual" />)}>
              {t('ind.scale.edit')}
            </Button>
          )}
          <Button small onClick={() => showLibrary(levelRows.kind)}>
            {t('ind.scale.own')}
          </Button>
        </div>
      )}
    </Block>
  )
}

export function Tables(): ReactNode {
  const t = useT()
  const table = useGame()
  const open = useOpen()
  const edit = (list: ContentList, id: string): void => open(<RowForm list={list} id={id} />)
  return (
    <div className="stack">
      <Block title={t('content.cell')} aside={<RuleLink rule="IND-21" />}>
        <Matrix wide onPick={table.isGm ? (attack, defence) => edit(matrix, cellId(attack, defence)) : undefined} />
        {table.isGm && <p className="hint">{t('ind.matrix.edit')}</p>}
      </Block>
      <SuccessTable />
      <Block title={t('paper.chances')} aside={<RuleLink rule="IND-05" />}>
        <Chances />
      </Block>
      <Block title={t('content.face')} aside={<RuleLink rule="IND-25" />}>
        <div className="stats">
          {faces.map((face) => (
            <Stat
              key={face}
              label={String(face)}
              onClick={table.isGm ? () => edit(locationDie, `face${face}`) : undefined}
            >
              {t(`slot.${slotOfFace(table, face)}`)}
            </Stat>
          ))}
        </div>
      </Block>
    </div>
  )
}
