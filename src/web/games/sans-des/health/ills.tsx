import type { ReactNode } from 'react'
import { duration } from '../../../../engine/rules/time.ts'
import { breathLeft, canSuffocate, effectLabel, harmOf } from '../../../../games/sans-des/health/hazards.ts'
import { activityDue } from '../../../../games/sans-des/health/rest.ts'
import { isDying } from '../../../../games/sans-des/health/vitals.ts'
import type { Character } from '../../../../games/sans-des/sheet/sheet.ts'
import { calendar, minute } from '../../../../games/sans-des/time/calendar.ts'
import type { Call } from '../../../core/commands.ts'
import { Button } from '../../../parts/button.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { type Types, useGame } from '../table.ts'
import { type Key, useT } from '../words.ts'

interface Ill {
  key: string
  text: string
  rule: string
  tone: 'plain' | 'bad' | 'dire'
  /** What the GM can do about it. */
  remedies: ({ label: Key } & Call<Types>)[]
}

/** All that is happening to a character, most urgent first. */
export function Ills({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { id: who, tended, airless, effects, conditions } = character
  const ills: Ill[] = []
  if (isDying(character)) {
    const remedies: Ill['remedies'] = [{ label: 'san.declareDead', type: 'declareDead', args: { who } }]
    if (!tended) remedies.unshift({ label: 'san.tend', type: 'tend', args: { who } })
    ills.push({ key: 'dying', text: t('san.dying', { tended }), rule: 'SAN-27', tone: 'dire', remedies })
  }
  if (airless) {
    const text = t(canSuffocate(table, character) ? 'san.breathLeft' : 'san.neverDrowns', {
      seconds: breathLeft(character),
    })
    ills.push({
      key: 'air',
      text,
      rule: 'SAN-07',
      tone: 'dire',
      remedies: [{ label: 'san.breathe', type: 'breathe', args: { who } }],
    })
  }
  for (const [key, effect] of Object.entries(effects)) {
    const figures = { raw: effect.damage, damage: harmOf(table, character, effect.damage), turns: effect.turns ?? 0 }
    const text = t('san.effect', { name: effectLabel(table, effect), ...figures })
    ills.push({
      key,
      text,
      rule: 'SAN-11',
      tone: 'bad',
      remedies: [{ label: 'san.end', type: 'removeEffect', args: { who, effect: key } }],
    })
  }
  for (const [key, { name }] of Object.entries(conditions)) {
    const text = t('san.condition', { name, willpower: character.characteristics.willpower })
    ills.push({
      key,
      text,
      rule: 'SAN-15',
      tone: 'bad',
      remedies: [{ label: 'san.end', type: 'removeCondition', args: { who, condition: key } }],
    })
  }
  for (const { kind, at } of activityDue(character)) {
    const left = Math.max(0, at - table.clock.now)
    const text = t(`san.due.${kind}`, {
      wait: duration(calendar, kind === 'rest' ? Math.ceil(left / minute) * minute : left),
    })
    ills.push({
      key: kind,
      text,
      rule: { winded: 'SAN-08', breather: 'SAN-29', rest: 'SAN-30' }[kind],
      tone: 'plain',
      remedies: [],
    })
  }
  if (character.activity === 'busy')
    ills.push({ key: 'busy', text: t('san.busy'), rule: 'SAN-30', tone: 'plain', remedies: [] })
  if (ills.length === 0) return null
  return (
    <ul className="lines">
      {ills.map(({ key, text, rule, tone, remedies }) => (
        <li key={key}>
          <span className={tone === 'plain' ? 'hint' : `toned ${tone}`}>
            <RuleLink rule={rule}>{text}</RuleLink>
          </span>
          {table.isGm &&
            remedies.map(({ label, type, args }) => (
              <Button key={type} small onClick={() => table.send(type, args)}>
                {t(label)}
              </Button>
            ))}
        </li>
      ))}
    </ul>
  )
}
