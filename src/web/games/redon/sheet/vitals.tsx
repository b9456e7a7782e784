import type { ReactNode } from 'react'
import { clamp, keysOf } from '../../../../engine/data.ts'
import type { Tone } from '../../../../engine/game.ts'
import { figure } from '../../../../engine/words/translate.ts'
import { bleedingWound } from '../../../../games/redon/health/vitals.ts'
import { vitalityOf } from '../../../../games/redon/sheet/scores.ts'
import { type Character, type Condition, causes, temporaryTotal } from '../../../../games/redon/sheet/sheet.ts'
import type { CharacterProps } from '../../../core/screens.ts'
import { classes } from '../../../core/text.ts'
import { Chip } from '../../../parts/layout.tsx'
import type { Types } from '../table.ts'
import { useT } from '../words.ts'

export function toneOf(condition: Condition): Tone {
  return condition === 'drugged' || condition === 'sprinting' || condition === 'invisible' ? 'plain' : 'bad'
}

type LifeTrackProps = { character: Character; small?: boolean; children?: ReactNode }

/** Life, with a band over it for each cause of temporary damage. He faints when the bands cover it all. */
export function LifeTrack({ character, small, children }: LifeTrackProps): ReactNode {
  const t = useT()
  const { life, baseLife, temporaryDamage } = character
  const temporary = temporaryTotal(character)
  const share = clamp((life - temporary) / baseLife, 0, 1)
  const scale = Math.min(1, Math.max(0, life) / Math.max(1, temporary))
  return (
    <span
      className={classes('gauge red-life', small && 'small', share <= 0.25 ? 'dire' : share <= 0.5 ? 'bad' : 'good')}
    >
      <span className="name">
        {t(small ? 'red.life' : 'field.life')}
        {temporary > 0 && ` · ${t(small ? 'red.temporary.short' : 'red.temporary', { count: temporary })}`}
      </span>{' '}
      <span className="value">
        <b>{children ?? figure(life)}</b>/{baseLife}
      </span>
      <span className="track" aria-hidden>
        <span style={{ width: `${share * 100}%` }} />
        {causes.map((cause) => (
          <span
            key={cause}
            className={`red-sapped red-${cause}`}
            style={{ width: `${(temporaryDamage[cause] * scale * 100) / baseLife}%` }}
          />
        ))}
      </span>
    </span>
  )
}

export function Vitals({ seen: { look }, character }: CharacterProps<Types>): ReactNode {
  const t = useT()
  if (look.health === 'dead') return <Chip tone="dire">{t('red.health.dead')}</Chip>
  const wounds = Object.keys(character?.wounds ?? {}).length
  const vitality = character ? vitalityOf(character) : 'sound'
  const isUp = look.health !== 'unconscious'
  return (
    <>
      {character ? <LifeTrack small character={character} /> : isUp && <small>{t(`red.health.${look.health}`)}</small>}
      {!isUp && (
        <Chip tone="dire">{t(character && character.diesAt !== null ? 'event.dying' : 'red.health.unconscious')}</Chip>
      )}
      {isUp && vitality !== 'sound' && <Chip tone="dire">{t(`red.vitality.${vitality}`)}</Chip>}
      {wounds > 0 && (
        <Chip tone="dire">
          {character && bleedingWound(character) ? t('red.bleeding') : t('red.criticalWounds', { count: wounds })}
        </Chip>
      )}
      {(character ? keysOf(character.conditions) : look.conditions).map((condition) => (
        <Chip key={condition} tone={toneOf(condition)}>
          {t(`condition.${condition}`)}
        </Chip>
      ))}
    </>
  )
}
