import type { ReactNode } from 'react'
import { own } from '../../engine/data.ts'
import type { Entities } from '../../engine/entities.ts'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { SettingValue } from '../../engine/state.ts'
import { byName, type Id } from '../../engine/state.ts'
import { maxCopies, type Plan } from '../../table/simulation/encounter.ts'
import { sideName } from '../../table/simulation/wording.ts'
import { useRules } from '../core/rules.ts'
import { useTable } from '../core/table.ts'
import { NumberInput, Select } from '../parts/forms/inputs.tsx'
import { SettingInput } from '../parts/forms/setting-input.tsx'
import { Fold } from '../parts/layout.tsx'
import { useT, wordFor } from './words.ts'

interface PlanProps {
  entities: Entities
  plan: Plan
  onChange(plan: Plan): void
}

/** One side: its tactic, and how many there are of each fighter. None takes them out. */
function Side({ entities, plan, onChange, side }: PlanProps & { side: string }): ReactNode {
  const t = useT()
  const { names } = useRules().tactics
  const everyone = entitiesOfKind(entities, 'character').sort(byName)
  const members = plan.sides[side] ?? []
  const others = everyone.filter(({ id }) => !members.includes(id))
  const tactic = own(plan.tactics ?? {}, side) ?? names[0]

  function place(who: Id, count: number): void {
    const lists = Object.entries(plan.sides).map(([name, ids]) => {
      const isHere = name === side && count > 0
      return [name, isHere && ids.includes(who) ? ids : [...ids.filter((id) => id !== who), ...(isHere ? [who] : [])]]
    })
    onChange({ ...plan, sides: Object.fromEntries(lists), copies: { ...plan.copies, [who]: Math.max(1, count) } })
  }

  return (
    <fieldset className="simulator-side">
      <legend>{sideName(t, side)}</legend>
      {members.map((id) => {
        const name = entities.get(`character:${id}`)?.name ?? ''
        return (
          <NumberInput
            key={id}
            label={name}
            min={0}
            max={maxCopies}
            value={own(plan.copies ?? {}, id) ?? 1}
            onChange={(count) => count !== undefined && place(id, Math.min(maxCopies, Math.round(count)))}
          />
        )
      })}
      {others.length > 0 && (
        <Select
          label={t('simulator.add')}
          options={others.map(({ id, name }) => ({ value: id, label: name }))}
          value=""
          onChange={(id) => place(id, 1)}
        />
      )}
      <Select
        label={t('simulation.tactic')}
        hint={t(wordFor('tactic', `${tactic}.help`))}
        options={names.map((value) => ({ value, label: t(wordFor('tactic', value)) }))}
        value={tactic}
        onChange={(chosen) => onChange({ ...plan, tactics: { ...plan.tactics, [side]: chosen } })}
      />
    </fieldset>
  )
}

/** For those who do not follow their side's tactic. */
function OwnTactics({ entities, plan, onChange }: PlanProps): ReactNode {
  const t = useT()
  const { names } = useRules().tactics
  const options = [
    { value: '', label: t('simulator.asSide') },
    ...names.map((value) => ({ value, label: t(wordFor('tactic', value)) })),
  ]

  function set(who: Id, tactic: string): void {
    const { [who]: _before, ...tactics } = plan.tactics ?? {}
    onChange({ ...plan, tactics: tactic ? { ...tactics, [who]: tactic } : tactics })
  }

  return (
    <Fold title={t('simulator.ownTactics')}>
      <div className="simulator-side">
        {Object.values(plan.sides)
          .flat()
          .map((id) => (
            <Select
              key={id}
              label={entities.get(`character:${id}`)?.name ?? ''}
              options={options}
              value={own(plan.tactics ?? {}, id) ?? ''}
              onChange={(tactic) => set(id, tactic)}
            />
          ))}
      </div>
    </Fold>
  )
}

function Settings({ entities, plan, onChange }: PlanProps): ReactNode {
  const t = useT()
  const { settings } = useTable().game
  const values: Record<string, unknown> = { ...entities.get('settings'), ...plan.settings }
  const offered = Object.entries(settings).filter(([, { inFights }]) => inFights)
  return (
    <Fold title={t('simulator.settings')}>
      {offered.map(([name, setting]) => (
        <SettingInput
          key={name}
          compact
          name={name}
          setting={setting}
          value={values[name] as SettingValue}
          onChange={(value) => onChange({ ...plan, settings: { ...plan.settings, [name]: value } })}
        />
      ))}
    </Fold>
  )
}

export function PlanForm(props: PlanProps): ReactNode {
  return (
    <>
      {Object.keys(props.plan.sides).map((side) => (
        <Side key={side} side={side} {...props} />
      ))}
      <OwnTactics {...props} />
      <Settings {...props} />
    </>
  )
}
