import { Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { own } from '../../../../engine/data.ts'
import { range } from '../../../../engine/formats/paper.ts'
import type { ContentList } from '../../../../engine/rules/content.ts'
import { characteristics, HIGHEST_LEVEL, skills } from '../../../../games/terres-indecises/content/abilities.ts'
import { potions, spells } from '../../../../games/terres-indecises/content/magic.ts'
import { aptitudes, races } from '../../../../games/terres-indecises/content/peoples.ts'
import { type WeaponKind, weapons } from '../../../../games/terres-indecises/content/weapons.ts'
import { aptitudesOpenTo, isOrdinary, playableRaces } from '../../../../games/terres-indecises/creation/creation.ts'
import { maxShots } from '../../../../games/terres-indecises/gear/arms.ts'
import { aboutAptitude, aboutSpell } from '../../../../games/terres-indecises/sheet/descriptions.ts'
import { entriesWhere, entryChoices } from '../../../core/forms/fields.ts'
import type { CreatorProps } from '../../../core/screens.ts'
import { Button } from '../../../parts/button.tsx'
import { Choices, Flag, NumberInput, type PickProps, Several, TextInput } from '../../../parts/forms/inputs.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { Armour } from '../gear/armour.tsx'
import { inLine, type Types } from '../table.ts'
import { useT } from '../words.ts'

type Props = CreatorProps<Types>

const levelChoices = range(0, HIGHEST_LEVEL).map((value) => ({ value, label: String(value) }))

interface LevelProps extends Omit<PickProps<number>, 'options'> {
  children?: ReactNode
}

function LevelLine({ label, value, onChange, children }: LevelProps): ReactNode {
  return (
    <li>
      <span>{label}</span>
      {children}
      <Choices unlabelled label={label} options={levelChoices} value={value} onChange={onChange} />
    </li>
  )
}

function Levels({ draft, onChange, context }: Props): ReactNode {
  const t = useT()
  const [name, setName] = useState('')
  const { ownSkills } = draft
  const lines = (list: ContentList, field: 'characteristics' | 'skills'): ReactNode =>
    entryChoices(t, context, list).map(({ value: id, label }) => (
      <LevelLine
        key={id}
        label={label}
        value={own(draft[field], id) ?? 0}
        onChange={(level) => onChange({ ...draft, [field]: { ...draft[field], [id]: level } })}
      />
    ))

  const isNew = name.trim() !== '' && ownSkills.every((each) => each.name !== name.trim())

  function add(): void {
    onChange({ ...draft, ownSkills: [...ownSkills, { name: name.trim(), level: 1, characteristic: 'wits' }] })
    setName('')
  }

  return (
    <div className="columns ind-spread">
      <Block title={t('field.characteristics')} aside={<RuleLink rule="IND-13" />}>
        <ul className="lines">{lines(characteristics, 'characteristics')}</ul>
      </Block>
      <Block title={t('field.skills')} aside={<RuleLink rule="IND-14" />}>
        <ul className="lines">
          {lines(skills, 'skills')}
          {ownSkills.map((skill, index) => (
            <LevelLine
              key={skill.name}
              label={skill.name}
              value={skill.level}
              onChange={(level) => onChange({ ...draft, ownSkills: ownSkills.with(index, { ...skill, level }) })}
            >
              <Button
                small
                look="quiet"
                icon={Trash2}
                label={t('ui.removeNamed', { name: skill.name })}
                onClick={() => onChange({ ...draft, ownSkills: ownSkills.toSpliced(index, 1) })}
              />
            </LevelLine>
          ))}
          <li>
            <TextInput
              unlabelled
              label={t('ind.skill.new')}
              placeholder={t('ind.skill.example')}
              maxLength={80}
              value={name}
              onChange={setName}
            />
            <Button icon={Plus} label={t('ind.skill.add')} disabled={!isNew} onClick={add} />
          </li>
        </ul>
        {isNew && <p className="hint">{t('ind.skill.notAdded')}</p>}
      </Block>
    </div>
  )
}

const toggled = (ids: string[], id: string, isOn: boolean): string[] =>
  isOn ? [...ids, id] : ids.filter((each) => each !== id)

function People({ draft, onChange, context }: Props): ReactNode {
  const t = useT()
  const open = aptitudesOpenTo(context, draft.race)
  const about = races.get(context, draft.race)?.text

  function pickRace(race: string): void {
    onChange({ ...draft, race, aptitudes: draft.aptitudes.filter((id) => aptitudesOpenTo(context, race).includes(id)) })
  }

  return (
    <Block title={t('ind.people')} aside={<RuleLink rule="IND-10" />}>
      <Choices
        unlabelled
        label={t('field.race')}
        hint={about}
        options={playableRaces(context).map((value) => ({ value, label: t(races.label(context, value)) }))}
        value={draft.race}
        onChange={pickRace}
      />
      {open.length === 0 && <p className="hint">{t('ind.aptitudes.none')}</p>}
      <div className="columns ind-picks">
        {[...new Set([...open, ...draft.aptitudes])].map((id) => {
          const aptitude = aptitudes.get(context, id)
          return (
            <Flag
              key={id}
              label={t(aptitudes.label(context, id))}
              hint={aptitude && inLine(t, aboutAptitude(context, aptitude))}
              value={draft.aptitudes.includes(id)}
              onChange={(isOn) => onChange({ ...draft, aptitudes: toggled(draft.aptitudes, id, isOn) })}
            />
          )
        })}
      </div>
    </Block>
  )
}

const racks = ['light', 'heavy', 'ranged', 'hybrid'] as const

function rackOf({ profiles: [first, second] }: WeaponKind): (typeof racks)[number] {
  if (second) return 'hybrid'
  if (first?.mode === 'ranged') return 'ranged'
  return first?.class === 'heavy' ? 'heavy' : 'light'
}

function Weapons({ draft, onChange, context }: Props): ReactNode {
  const t = useT()
  return (
    <Block title={t('field.weapons')} aside={<RuleLink rule="IND-28" />}>
      {racks.map((rack) => (
        <Several
          key={rack}
          label={t(`ind.rack.${rack}`)}
          options={entriesWhere(t, context, weapons, (kind) => isOrdinary(kind) && rackOf(kind) === rack)}
          value={draft.weapons}
          onChange={(weapons) => onChange({ ...draft, weapons })}
        />
      ))}
      <div className="fields">
        {draft.weapons.map((kind) => {
          const value = own(draft.shots, kind) ?? 1
          const most = Math.max(value, maxShots(context, { kind }))
          return (
            most > 1 && (
              <Choices
                key={kind}
                label={t('ind.capacity', { weapon: weapons.label(context, kind) })}
                options={range(1, most).map((value) => ({ value, label: String(value) }))}
                value={value}
                onChange={(count) => onChange({ ...draft, shots: { ...draft.shots, [kind]: count } })}
              />
            )
          )
        })}
      </div>
    </Block>
  )
}

export function Creator(props: Props): ReactNode {
  const { draft, onChange, context } = props
  const t = useT()
  return (
    <>
      <People {...props} />
      <Levels {...props} />
      <Weapons {...props} />
      <div className="columns">
        <Block title={t('field.armour')}>
          <Armour context={context} suit={draft.armour} onChange={(armour) => onChange({ ...draft, armour })} />
        </Block>
        <Block title={t('ind.magic')} aside={<RuleLink rule="IND-47" />}>
          {spells.offered(context).map(([id, spell]) => (
            <Flag
              key={id}
              label={t(spells.label(context, id))}
              hint={inLine(t, aboutSpell(spell, id))}
              value={draft.spells.includes(id)}
              onChange={(isOn) => onChange({ ...draft, spells: toggled(draft.spells, id, isOn) })}
            />
          ))}
          {entryChoices(t, context, potions).map(({ value: id, label }) => (
            <NumberInput
              key={id}
              label={label}
              min={0}
              max={20}
              value={own(draft.potions, id) ?? 0}
              onChange={(count) => onChange({ ...draft, potions: { ...draft.potions, [id]: count ?? 0 } })}
            />
          ))}
        </Block>
      </div>
    </>
  )
}
