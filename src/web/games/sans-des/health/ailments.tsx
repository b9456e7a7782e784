import type { ReactNode } from 'react'
import { duration, MINUTE } from '../../../../engine/time/calendar.ts'
import { breathLeft, canSuffocate, effectLabel, harmOf } from '../../../../games/sans-des/health/hazards.ts'
import { activityDue } from '../../../../games/sans-des/health/rest.ts'
import { isDying } from '../../../../games/sans-des/health/vitals.ts'
import type { Character } from '../../../../games/sans-des/sheet/sheet.ts'
import { calendar } from '../../../../games/sans-des/time/calendar.ts'
import type { Call } from '../../../core/commands.ts'
import { Button } from '../../../parts/button.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { type Types, useGame } from '../table.ts'
import { type Key, useT } from '../words.ts'

interface LineProps {
  text: string
  rule: string
  tone?: 'bad' | 'dire'
  /** What the GM can do about it. */
  children?: ReactNode
}

function Line({ text, rule, tone, children }: LineProps): ReactNode {
  const { isGm } = useGame()
  return (
    <li>
      <span className={tone ? `toned ${tone}` : 'hint'}>
        <RuleLink rule={rule}>{text}</RuleLink>
      </span>
      {isGm && children}
    </li>
  )
}

const dueRules = { winded: 'SAN-08', breather: 'SAN-29', rest: 'SAN-30' }

/** All that is happening to a character, most urgent first. */
export function Ailments({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { id: who, tended, airless, effects, conditions, characteristics } = character
  const remedy = (label: Key, { type, args }: Call<Types>): ReactNode => (
    <Button small onClick={() => table.send(type, args)}>
      {t(label)}
    </Button>
  )
  const breath = canSuffocate(table, character) ? 'san.breathLeft' : 'san.neverDrowns'
  const lines = [
    isDying(character) && (
      <Line key="dying" text={t('san.dying', { tended })} rule="SAN-27" tone="dire">
        {!tended && remedy('san.tend', { type: 'tend', args: { who } })}
        {remedy('san.declareDead', { type: 'declareDead', args: { who } })}
      </Line>
    ),
    airless && (
      <Line key="air" text={t(breath, { seconds: breathLeft(character) })} rule="SAN-07" tone="dire">
        {remedy('san.breathe', { type: 'breathe', args: { who } })}
      </Line>
    ),
    ...Object.entries(effects).map(([id, effect]) => {
      const figures = { raw: effect.damage, damage: harmOf(table, character, effect.damage), turns: effect.turns ?? 0 }
      return (
        <Line
          key={id}
          text={t('san.effect', { name: effectLabel(table, effect), ...figures })}
          rule="SAN-11"
          tone="bad"
        >
          {remedy('san.end', { type: 'removeEffect', args: { who, effect: id } })}
        </Line>
      )
    }),
    ...Object.entries(conditions).map(([id, { name }]) => (
      <Line key={id} text={t('san.condition', { name, willpower: characteristics.willpower })} rule="SAN-15" tone="bad">
        {remedy('san.end', { type: 'removeCondition', args: { who, condition: id } })}
      </Line>
    )),
    ...activityDue(character).map(({ kind, at }) => {
      const left = Math.max(0, at - table.clock.now)
      const wait = duration(calendar, kind === 'rest' ? Math.ceil(left / MINUTE) * MINUTE : left)
      return <Line key={kind} text={t(`san.due.${kind}`, { wait })} rule={dueRules[kind]} />
    }),
    character.activity === 'busy' && <Line key="busy" text={t('san.busy')} rule="SAN-30" />,
  ]
  return lines.some(Boolean) && <ul className="lines">{lines}</ul>
}
