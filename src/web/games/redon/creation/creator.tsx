import { Dices } from 'lucide-react'
import type { ReactNode } from 'react'
import { secureDice } from '../../../../dice/rolling/sources.ts'
import { professions, races, skills } from '../../../../games/redon/content/people.ts'
import { rowOf, start } from '../../../../games/redon/content/tables.ts'
import {
  type DieId,
  type Draft,
  diceNeeded,
  qualitiesOf,
  rolledSkills,
  skillChoices,
  startingWeapons,
} from '../../../../games/redon/creation/creation.ts'
import { nameOf, professionOf, raceOf } from '../../../../games/redon/gear/gear.ts'
import { type Quality, qualities } from '../../../../games/redon/sheet/qualities.ts'
import { choicesOf } from '../../../core/forms/fields.ts'
import type { CreatorProps } from '../../../core/screens.ts'
import { Button } from '../../../parts/button.tsx'
import { Choices, NumberInput, Select, Several, TextInput } from '../../../parts/forms/inputs.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { sortedEntries } from '../fields.ts'
import type { Types } from '../table.ts'
import { useT, wordFor } from '../words.ts'

type Props = CreatorProps<Types>

function isQuality(id: DieId): id is Quality {
  return qualities.some((quality) => quality === id)
}

/** Each die may be rolled here, or on the table and typed in. */
function Rolls({ draft, onChange, context }: Props): ReactNode {
  const t = useT()
  const needed = diceNeeded(context)
  const { dice } = draft
  const scores = qualitiesOf(draft, context)
  const isRolled = needed.every(([id]) => dice[id] !== undefined)

  function resultOf(id: DieId, face: number): string {
    if (isQuality(id)) return String(scores[id])
    if (id === 'height') return `${raceOf(context, draft).height + face}\u00a0cm`
    return id.startsWith('gold')
      ? t('red.gold', { gold: face * rowOf(start, context).goldFactor })
      : t('red.number', { face })
  }

  const setDice = (faces: [string, number | undefined][]): void =>
    onChange({ ...draft, dice: Object.fromEntries(faces.filter(([, face]) => face !== undefined)) })
  const roll = (): void => setDice(needed.map(([id, sides]) => [id, (!isRolled && dice[id]) || secureDice(sides)]))
  const set = (id: DieId, face: number | undefined): void => setDice(Object.entries({ ...dice, [id]: face }))
  const aside = (
    <>
      <Button small icon={Dices} onClick={roll}>
        {t(isRolled ? 'red.rollAgain' : 'red.rollDice')}
      </Button>
      <RuleLink rule="RED-11" />
    </>
  )
  return (
    <Block title={t('red.rolls')} aside={aside}>
      <p className="hint">{t('red.rolls.help')}</p>
      <div className="red-rolls">
        {needed.map(([id, sides]) => {
          const face = dice[id]
          const label = `${t(isQuality(id) ? `quality.${id}` : `red.die.${id}`)} (D${sides})`
          return (
            <div key={id}>
              <NumberInput plain label={label} min={1} max={sides} value={face} onChange={(face) => set(id, face)} />
              <b>{face === undefined ? '—' : resultOf(id, face)}</b>
            </div>
          )
        })}
      </div>
    </Block>
  )
}

export function Creator(props: Props): ReactNode {
  const { draft, onChange, context } = props
  const t = useT()
  const bind = <K extends keyof Draft>(key: K) => ({
    value: draft[key],
    onChange: (value: Draft[K]): void => onChange({ ...draft, [key]: value }),
  })
  const profession = professionOf(context, draft)
  const rolled = rolledSkills(draft, context)
  const weapons = startingWeapons(context).map((thing) => ({ value: thing.type, label: t(nameOf(context, thing)) }))
  const traits = [
    profession?.cadenceTable && t(wordFor('cadence', `table${profession.cadenceTable}`)),
    profession?.fencer && t('field.fencer'),
    profession?.kunTo && t('field.kunTo'),
    ...(['astralEnergy', 'karma'] as const).map(
      (pool) => profession?.[pool] && `${t(`pool.${pool}`)} ${profession[pool]}`,
    ),
  ]
  return (
    <>
      <Rolls {...props} />
      <Block title={t('red.calling')} aside={<RuleLink rule="RED-14" />}>
        <div className="fields">
          <Select label={t('field.race')} options={sortedEntries(context, t, races)} {...bind('race')} />
          <Select<string | null>
            label={t('field.profession')}
            hint={traits.filter(Boolean).join(' · ')}
            options={sortedEntries(context, t, professions)}
            {...bind('profession')}
          />
          <Select<string | null> label={t('red.weapon')} options={weapons} {...bind('weapon')} />
        </div>
      </Block>
      <Block title={t('field.skills')} aside={<RuleLink rule="RED-21" />}>
        {rolled.length > 0 && (
          <p>{t('red.rolledSkills', { skills: { list: rolled.map((id) => skills.label(context, id)) } })}</p>
        )}
        <Several
          label={t('fault.skills', { count: skillChoices(draft, context) })}
          options={sortedEntries(context, t, skills)}
          {...bind('skills')}
        />
        {[...rolled, ...draft.skills].some((id) => skills.get(context, id)?.hasSubject) && (
          <TextInput label={t('field.subject')} {...bind('subject')} />
        )}
      </Block>
      <Block title={t('red.identity')}>
        <div className="fields">
          {(['sex', 'age', 'alignment'] as const).map((key) => (
            <TextInput key={key} label={t(`field.${key}`)} {...bind(key)} />
          ))}
          <NumberInput
            label={t('field.weightKg')}
            min={1}
            max={1000}
            value={draft.weightKg}
            onChange={(weightKg = 70) => onChange({ ...draft, weightKg })}
          />
          <Choices
            label={t('field.favouredHand')}
            options={choicesOf(t, 'red.hand', ['right', 'left'])}
            {...bind('favouredHand')}
          />
        </div>
      </Block>
    </>
  )
}
