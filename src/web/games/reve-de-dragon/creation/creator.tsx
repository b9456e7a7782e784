import { Dices } from 'lucide-react'
import type { ReactNode } from 'react'
import { secureDice } from '../../../../dice/rolling/sources.ts'
import { pick } from '../../../../engine/rules/creation.ts'
import { characteristics, derive } from '../../../../games/reve-de-dragon/sheet/characteristics.ts'
import { ownSkill } from '../../../../games/reve-de-dragon/sheet/own-skills.ts'
import { signs } from '../../../../games/reve-de-dragon/time/calendar.ts'
import { choicesOf } from '../../../core/forms/fields.ts'
import type { CreatorProps } from '../../../core/screens.ts'
import { capitalised } from '../../../core/text.ts'
import { Button } from '../../../parts/button.tsx'
import { Flag, Select, TextInput } from '../../../parts/forms/inputs.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { DerivedFigures } from '../sheet/parts.tsx'
import type { Types } from '../table.ts'
import { useT } from '../words.ts'
import { Shop } from './shop.tsx'
import { Archetype, Skills, Spells } from './skills.tsx'
import { type PartProps, Stepper } from './stepper.tsx'

const shown = ['life', 'endurance', 'melee', 'missile', 'throw', 'evasion', 'damageBonus', 'encumbrance'] as const

function Characteristics({ draft, set }: PartProps): ReactNode {
  const t = useT()
  const values = draft.characteristics
  return (
    <Block title={t('field.characteristics')} aside={<RuleLink rule="RDD-07" />}>
      <div className="rdd-steppers">
        {characteristics.map((id) => (
          <Stepper
            key={id}
            label={t(`score.${id}`)}
            min={6}
            max={15}
            value={values[id]}
            onChange={(value) => set({ characteristics: { ...values, [id]: value } })}
          />
        ))}
        <Stepper
          label={t('field.beauty')}
          note={t('rdd.create.beauty')}
          min={3}
          max={16}
          value={draft.beauty}
          onChange={(beauty) => set({ beauty })}
        />
      </div>
      <DerivedFigures derived={derive(values)} shown={shown} />
    </Block>
  )
}

function Identity({ draft, set }: PartProps): ReactNode {
  const t = useT()
  const roll = (
    <Button
      small
      look="quiet"
      icon={Dices}
      onClick={() => set({ birthHour: pick(secureDice, signs) ?? draft.birthHour })}
    >
      {t('rdd.create.rollHour')}
    </Button>
  )
  return (
    <Block title={t('rdd.description')} aside={roll}>
      <div className="fields">
        <Select
          label={t('field.birthHour')}
          options={choicesOf(t, 'sign', signs)}
          value={draft.birthHour}
          onChange={(birthHour) => set({ birthHour })}
        />
        <Select
          label={t('field.handedness')}
          options={choicesOf(t, 'rdd.hand', ['right', 'left', 'both'])}
          value={draft.handedness}
          onChange={(handedness) => set({ handedness })}
        />
        {(['age', 'height', 'weight'] as const).map((field) => (
          <TextInput
            key={field}
            label={capitalised(t(`field.${field}`))}
            value={draft[field]}
            onChange={(value) => set({ [field]: value })}
          />
        ))}
      </div>
    </Block>
  )
}

const noMagic = { oniros: -11, hypnos: -11, narcos: -11, thanatos: -11 }

export function Creator({ draft, onChange, context }: CreatorProps<Types>): ReactNode {
  const t = useT()
  const part: PartProps = { draft, context, set: (changes) => onChange({ ...draft, ...changes }) }
  const mundane = Object.entries(draft.ownSkills).filter(([id]) => ownSkill(context, id)?.family !== 'draconic')
  const unlearnt = { spells: [], skills: { ...draft.skills, ...noMagic }, ownSkills: Object.fromEntries(mundane) }
  return (
    <>
      <Flag
        label={t('field.highDreamer')}
        hint={draft.highDreamer ? t('rdd.create.mundane') : undefined}
        value={draft.highDreamer}
        onChange={(highDreamer) => part.set({ highDreamer, ...unlearnt })}
      />
      <Characteristics {...part} />
      <Skills {...part} />
      {draft.highDreamer && <Spells {...part} />}
      <Shop {...part} />
      <Identity {...part} />
      <Archetype {...part} />
    </>
  )
}
