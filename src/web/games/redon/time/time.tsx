import { Cloud, Moon, Pencil, Sun, Thermometer, Wind } from 'lucide-react'
import type { ReactNode } from 'react'
import { figure } from '../../../../engine/words/translate.ts'
import type { Character } from '../../../../games/redon/sheet/sheet.ts'
import { climateAt, windAt } from '../../../../games/redon/time/weather.ts'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { partyOf } from '../fields.ts'
import { Ordeals } from '../health/health.tsx'
import { type CharacterUi, useGame, waitUntil, weatherOf } from '../table.ts'
import { useT } from '../words.ts'
import { routineAction } from './routine-action.ts'
import { weatherAction } from './world-actions.ts'

function routineText({ table, t, character: { routine } }: CharacterUi): string {
  const supply = (what: 'water' | 'food', until: number | null): string | false =>
    until !== null &&
    (until > table.clock.now
      ? t(`red.${what}.left`, { wait: waitUntil(table, t, until) })
      : t(`supply.${what}`, { days: 0 }))
  return [
    t(`activity.${routine.activity}`),
    !routine.sleepsAtNight && t('red.sleepless'),
    ...(['sheltered', 'warmClothing', 'airless'] as const).map((each) => routine[each] && t(`routine.${each}`)),
    supply('water', routine.waterUntil),
    supply('food', routine.foodUntil),
  ]
    .filter(Boolean)
    .join(', ')
}

function Traveller({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  return (
    <li>
      <div>
        <strong>{character.name}</strong> <span className="hint">{routineText({ table, t, character })}</span>
        <Ordeals character={character} />
      </div>
      <ActionButton small look="quiet" icon={Pencil} iconOnly action={routineAction(table, t, character)} />
    </li>
  )
}

export function Time(): ReactNode {
  const t = useT()
  const table = useGame()
  const { temperature, sun, wind, night } = weatherOf(table)
  const climate = climateAt(temperature)
  const Sky = night ? Moon : sun ? Sun : Cloud
  return (
    <>
      <Block title={t('red.weather')} aside={<ActionButton small action={weatherAction(table, t)} />}>
        <ul className="red-weather">
          <li className={climate === 'mild' ? 'plain' : 'dire'}>
            <Thermometer aria-hidden />
            <b>{figure(temperature)}&nbsp;°C</b>
            <RuleLink rule={temperature < 15 ? 'RED-73' : 'RED-72'}>{t(`red.climate.${climate}`)}</RuleLink>
          </li>
          <li className={windAt(wind).ranged === 0 ? 'plain' : 'dire'}>
            <Wind aria-hidden />
            <b>{wind}&nbsp;km/h</b>
            <RuleLink rule="RED-90">{t(wind === 0 ? 'red.noWind' : `gust.${windAt(wind).id}`)}</RuleLink>
          </li>
          <li className="plain">
            <Sky aria-hidden />
            <b>{t(night ? 'field.night' : 'field.day')}</b>
            {t(sun && !night ? 'field.sun' : 'red.noSun')}
          </li>
        </ul>
      </Block>
      <Block title={t('red.party')} aside={<ActionButton small action={routineAction(table, t)} />}>
        <ul className="lines">
          {partyOf(table).map((character) => (
            <Traveller key={character.id} character={character} />
          ))}
        </ul>
      </Block>
    </>
  )
}
