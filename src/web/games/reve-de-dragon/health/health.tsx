import type { ReactNode } from 'react'
import { sum } from '../../../../engine/play.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { conditionOf } from '../../../../games/reve-de-dragon/checks/checks.ts'
import { fatiguePenaltyOf, isEntity, maxima } from '../../../../games/reve-de-dragon/sheet/body.ts'
import { lookOf } from '../../../../games/reve-de-dragon/sheet/look.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { endOfRound, ROUND } from '../../../../games/reve-de-dragon/time/calendar.ts'
import { choicesOf } from '../../../core/forms/fields.ts'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { Flag } from '../../../parts/forms/inputs.tsx'
import { Gauge } from '../../../parts/gauge.tsx'
import { Chip, Stat } from '../../../parts/layout.tsx'
import { RemoveButton } from '../../../parts/remove-button.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { Ailments, Wounds } from '../lazy.ts'
import { AddThing, ValueStat } from '../sheet/parts.tsx'
import { FatigueTrack, WoundTrack } from '../sheet/tracks.tsx'
import { States } from '../sheet/vitals.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { woundForm } from './wound-form.ts'

/** A state that lasts until the end of the next round: the sheet stores when it ends, and the GM ticks a box. */
function TimedState({ character, field }: { character: Character; field: 'stunnedUntil' | 'shakenUntil' }): ReactNode {
  const t = useT()
  const { now } = useGame().clock
  const { drafted, draft } = useEditing()
  const until = Number(drafted([field])?.value ?? character[field])
  return (
    <Stat label={t(`field.${field}`)}>
      <Flag
        unlabelled
        label={t(`field.${field}`)}
        value={until > now}
        onChange={(on) => draft({ path: [field], value: on ? endOfRound(now) + ROUND : 0 })}
      />
    </Stat>
  )
}

function StateInputs({ character }: { character: Character }): ReactNode {
  const t = useT()
  return (
    <div className="stats">
      <TimedState character={character} field="stunnedUntil" />
      <TimedState character={character} field="shakenUntil" />
      {(['prone', 'restrained', 'blind', 'possessed', 'ailing', 'dead'] as const).map((field) => (
        <ValueStat key={field} path={[field]} value={character[field]} label={t(`field.${field}`)} />
      ))}
      {character.kind === 'person' && (
        <ValueStat path={['shirtTorn']} value={character.shirtTorn} label={t('field.shirtTorn')} />
      )}
      <ValueStat
        path={['surprise']}
        value={character.surprise}
        label={t('field.surprise')}
        options={choicesOf(t, 'rdd.surprise', ['none', 'half', 'total'])}
      />
    </div>
  )
}

export function Health({ character }: { character: Character }): ReactNode {
  const t = useT()
  const { clock, isGm } = useGame()
  const { isEditing, apply } = useEditing()
  const full = maxima(character)
  const condition = conditionOf(character)
  return (
    <section className="stack rdd-health" aria-label={t('rdd.health')}>
      <div className="gauges">
        {(isEntity(character) ? (['endurance'] as const) : (['life', 'endurance'] as const)).map((field) => (
          <Gauge key={field} label={t(`field.${field}`)} value={character[field]} max={full[field]}>
            <Value path={[field]} value={character[field]} label={t(`field.${field}`)} max={full[field]} />
          </Gauge>
        ))}
        {!isEntity(character) && <WoundTrack character={character} />}
      </div>
      {character.kind === 'person' && (
        <div className="fatigue">
          <span>
            <RuleLink rule="RDD-44">{t('field.fatigue')}</RuleLink>{' '}
            <b>
              <Value path={['fatigue']} value={character.fatigue} label={t('field.fatigue')} min={0} />
            </b>
            {fatiguePenaltyOf(character) !== 0 && ` (${signed(fatiguePenaltyOf(character))})`}
          </span>
          <FatigueTrack person={character} />
        </div>
      )}
      <div className="row">
        <Chip tone={condition.length > 0 ? 'bad' : 'plain'}>
          <RuleLink rule="RDD-03">{t('rdd.condition', { value: signed(sum(condition)) })}</RuleLink>
        </Chip>
        <States look={lookOf(character, clock.now)} />
        {character.ailing && <Chip tone="bad">{t('field.ailing')}</Chip>}
        {character.kind === 'person' && character.tipsy && <Chip tone="bad">{t('field.tipsy')}</Chip>}
        {character.decoction !== null && (
          <Chip tone="good">{`${t('field.decoction')} ${signed(character.decoction)}`}</Chip>
        )}
        {Object.entries(character.modifiers).map(([id, { name, value }]) => (
          <span key={id} className="row">
            <Chip tone={value < 0 ? 'bad' : 'good'}>{`${name} ${signed(value)}`}</Chip>
            {isGm && <RemoveButton name={name} onClick={() => apply({ path: ['modifiers', id] })} />}
          </span>
        ))}
        <AddThing {...woundForm} into="wounds" title={t('rdd.wound.add')}>
          {t('rdd.wound.add')}
        </AddThing>
      </div>
      {Object.keys(character.wounds).length > 0 && <Wounds character={character} />}
      {Object.keys(character.ailments).length > 0 && <Ailments character={character} />}
      {isEditing && isGm && <StateInputs character={character} />}
    </section>
  )
}
