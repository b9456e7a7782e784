import type { ReactNode } from 'react'
import type { ContentList } from '../../../../engine/rules/content.ts'
import type { Id } from '../../../../engine/state.ts'
import type { Suffix } from '../../../../engine/words/label.ts'
import { resources } from '../../../../games/lyonesse/content/aptitudes.ts'
import { nationalities, trades } from '../../../../games/lyonesse/content/origins.ts'
import { aptitudeName } from '../../../../games/lyonesse/sheet/aptitudes.ts'
import { backgrounds, type Character, maxRating, poolMax, statuses } from '../../../../games/lyonesse/sheet/sheet.ts'
import { type Choice, choicesOf, entryChoices } from '../../../core/forms/fields.ts'
import { Button } from '../../../parts/button.tsx'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { Block, Chip, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { WithHealth } from '../../../parts/with-health.tsx'
import { markedName } from '../fields.ts'
import { Gear } from '../gear/gear.tsx'
import { Health, Recovery } from '../health/health.tsx'
import { Magic } from '../magic/magic.tsx'
import { timeUntil, useGame } from '../table.ts'
import { type Key, useT } from '../words.ts'
import { Aptitudes } from './aptitudes.tsx'
import { Pips } from './tracks.tsx'

function Identity({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { trade, nationality, age, ageless, background, status, afterEffectsOwed } = character
  if (!useEditing().isEditing) {
    const parts = [
      trade.name || (trade.kind && t(trades.label(table, trade.kind))),
      nationality && t(nationalities.label(table, nationality)),
      !ageless && t('unit.year', { count: age }),
      !ageless && t('lyo.background', { background }),
    ]
    return <p className="hint">{parts.filter(Boolean).join(' · ')}</p>
  }
  const orNone = (list: ContentList): Choice<Id | null>[] => [
    { value: null, label: '—' },
    ...entryChoices(t, table, list),
  ]
  const line = (field: Suffix<Key, 'field'> & keyof Character): { path: string[]; label: string } => ({
    path: [field],
    label: t(`field.${field}`),
  })
  const values = [
    { path: ['trade', 'name'], value: trade.name, label: t('field.trade') },
    { path: ['trade', 'kind'], value: trade.kind, label: t('lyo.tradeKind'), options: orNone(trades) },
    { ...line('nationality'), value: nationality, options: orNone(nationalities) },
    { ...line('background'), value: background, options: choicesOf(t, 'background', backgrounds) },
    { ...line('age'), value: age, min: 1 },
    { ...line('ageless'), value: ageless },
    { ...line('status'), value: status, options: choicesOf(t, 'status', statuses) },
    { ...line('afterEffectsOwed'), value: afterEffectsOwed, min: 0 },
  ]
  return (
    <div className="stats wide">
      {values.map((each) => (
        <Stat key={each.path.join()} label={each.label}>
          <Value {...each} />
        </Stat>
      ))}
    </div>
  )
}

function Resources({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing } = useEditing()
  const max = poolMax(character)
  if (max === 0 && !isEditing) return null
  const ids = new Set([...resources.offeredIds(table), ...Object.keys(character.resources)])
  const isTense = table.world.tense !== false
  const aside = (
    <>
      <Chip tone={isTense ? 'plain' : 'good'}>{t(isTense ? 'lyo.mood.tense' : 'lyo.mood.calm')}</Chip>
      <RuleLink rule="LYO-07" />
    </>
  )
  return (
    <Block title={t('field.resources')} aside={aside}>
      <div className="lyo-resources">
        <span className="pool">
          <b>
            <Value path={['pool']} value={character.pool} label={t('field.pool')} min={0} max={max} />
          </b>
          /{max} <Pips count={character.pool} of={max} />
        </span>
        <span className="ratings">
          {[...ids].map((id) => {
            const name = markedName(table, t, resources, id)
            return (
              <span key={id}>
                {name}{' '}
                <strong>
                  <Value
                    path={['resources', id]}
                    value={character.resources[id] ?? 0}
                    label={name}
                    min={0}
                    max={maxRating}
                  />
                </strong>
              </span>
            )
          })}
        </span>
      </div>
    </Block>
  )
}

function Study({ character: { study } }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing, mayEdit, apply } = useEditing()
  if (!study) return null
  return (
    <p className="row">
      <RuleLink rule="LYO-15">
        {t('lyo.studying', { aptitude: aptitudeName(table, study.aptitude), span: timeUntil(table, study.endsAt) })}
      </RuleLink>
      {isEditing && mayEdit(['study']) && (
        <Button small onClick={() => apply({ path: ['study'], value: null })}>
          {t('ui.cancel')}
        </Button>
      )}
    </p>
  )
}

export function Sheet({ character }: { character: Character }): ReactNode {
  const { isCopying } = useEditing()
  return (
    <>
      {isCopying && <Aptitudes character={character} />}
      {!isCopying && <Identity character={character} />}
      <WithHealth health={<Health character={character} />}>
        <Recovery character={character} />
        <Study character={character} />
        <Resources character={character} />
        {!isCopying && <Aptitudes character={character} />}
        <Magic character={character} />
        <Gear character={character} />
        {isCopying && <Identity character={character} />}
      </WithHealth>
    </>
  )
}
