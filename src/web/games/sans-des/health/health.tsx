import type { ReactNode } from 'react'
import { healthOf, hitPointsOf, isStanding, maxHitPoints } from '../../../../games/sans-des/health/vitals.ts'
import { armourClassOf, profileOf } from '../../../../games/sans-des/sheet/profile.ts'
import { type Character, maxMana } from '../../../../games/sans-des/sheet/sheet.ts'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { Gauge } from '../../../parts/gauge.tsx'
import { Chip, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { HitPoints } from '../sheet/tracks.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { Ailments } from './ailments.tsx'

const corrected = ['wounds', 'bruises', 'mana', 'exhausted', 'tended', 'dead'] as const

export function Life({ character }: { character: Character }): ReactNode {
  const t = useT()
  const { wounds, bruises } = character
  return (
    <div className="san-life">
      <p className="row">
        <span className="grows">
          <RuleLink rule="SAN-27">{t('figure.hitPoints')}</RuleLink>
        </span>
        {!isStanding(character) && <Chip tone="dire">{t(`san.health.${healthOf(character)}`)}</Chip>}
        {bruises > 0 && <small>{t('san.bruises', { count: bruises })}</small>}
        {wounds > 0 && <small>{t('san.wounds', { count: wounds })}</small>}
        <span>
          <b>{hitPointsOf(character)}</b>/{maxHitPoints(character)}
        </span>
      </p>
      <HitPoints character={character} />
    </div>
  )
}

export function Health({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing } = useEditing()
  return (
    <section className="panel stack">
      <div className="san-health">
        <Life character={character} />
        <Gauge label={t('field.mana')} value={character.mana} max={maxMana(character)} />
        <RuleLink rule="SAN-17">
          <span className="san-shield">
            <small>{t('san.armourClass')}</small> <b>{armourClassOf(profileOf(table, character))}</b>
          </span>
        </RuleLink>
      </div>
      {isEditing && table.isGm ? (
        <div className="stats">
          {corrected.map((field) => (
            <Stat key={field} label={t(`field.${field}`)}>
              <Value path={[field]} value={character[field]} label={t(`field.${field}`)} min={0} />
            </Stat>
          ))}
        </div>
      ) : (
        <Ailments character={character} />
      )}
    </section>
  )
}
