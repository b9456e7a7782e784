import type { ReactNode } from 'react'
import { clamp, keysOf } from '../../../../engine/data.ts'
import type { ContentEntry, ContentList } from '../../../../engine/rules/content.ts'
import type { Id } from '../../../../engine/state.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { armours, weapons } from '../../../../games/sans-des/content/arms.ts'
import { spells } from '../../../../games/sans-des/content/spells.ts'
import { creation, type Draft } from '../../../../games/sans-des/creation/creation.ts'
import { groups, highestScore } from '../../../../games/sans-des/sheet/characteristics.ts'
import { derive, profileOf } from '../../../../games/sans-des/sheet/profile.ts'
import { characterSchema } from '../../../../games/sans-des/sheet/sheet.ts'
import type { CreatorProps } from '../../../core/screens.ts'
import { Flag, NumberInput, TextInput } from '../../../parts/forms/inputs.tsx'
import { Block, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { weaponText } from '../gear/gear.tsx'
import { spellText } from '../magic/magic.tsx'
import { BodyFigures } from '../sheet/sheet.tsx'
import { BackgroundInput } from '../sheet/story.tsx'
import { LoadTrack } from '../sheet/tracks.tsx'
import type { Types } from '../table.ts'
import { useT, wordFor } from '../words.ts'

export function Creator({ draft, onChange, context }: CreatorProps<Types>): ReactNode {
  const t = useT()
  const character = characterSchema.parse({ ...creation.build(draft, context), id: 'draft', name: 'draft' })
  const derived = derive(character, context)
  const weighs = ({ weight }: { weight: number }): string => t('san.kg', { weight })
  const change = (changes: Partial<Draft>): void => onChange({ ...draft, ...changes })

  function checklist<T extends ContentEntry>(
    field: 'weapons' | 'armour' | 'spells',
    list: ContentList<T>,
    describe: (entry: T) => string,
  ): ReactNode {
    const chosen = draft[field]
    // What was retired since it was ticked stays listed, so that it can be unticked.
    const offered = list.offered(context).filter(([, entry]) => !('natural' in entry && entry.natural))
    const ids = new Set([...offered.map(([id]) => id), ...chosen])
    const toggle = (id: Id, isOn: boolean): void =>
      change({ [field]: isOn ? [...chosen, id] : chosen.filter((each) => each !== id) })
    return (
      <Block title={t(wordFor('content', list.kind))} aside={<RuleLink rule={list.rule} />}>
        {[...ids].map((id) => {
          const entry = list.get(context, id)
          return (
            <Flag
              key={id}
              label={t(list.label(context, id))}
              hint={entry && describe(entry)}
              value={chosen.includes(id)}
              onChange={(isOn) => toggle(id, isOn)}
            />
          )
        })}
      </Block>
    )
  }

  return (
    <>
      <p className="hint">
        <RuleLink rule="SAN-21">{t('san.create.help', { cap: context.settings.creationCap })}</RuleLink>
      </p>
      <div className="san-groups spending">
        {keysOf(groups).map((group) => (
          <Block key={group} title={t(`group.${group}`)}>
            {groups[group].map((id) => (
              <NumberInput
                key={id}
                label={t(`score.${id}`)}
                hint={t(`san.governs.${id}`)}
                min={1}
                max={highestScore}
                value={draft.characteristics[id]}
                onChange={(value) =>
                  value &&
                  change({ characteristics: { ...draft.characteristics, [id]: clamp(value, 1, highestScore) } })
                }
              />
            ))}
          </Block>
        ))}
      </div>
      <section className="panel stack">
        <div className="stats">
          {(['hitPoints', 'mana', 'armourClass'] as const).map((name) => (
            <Stat key={name} label={t(`figure.${name}`)}>
              {derived[name]}
            </Stat>
          ))}
          <BodyFigures derived={derived} />
        </div>
        <LoadTrack profile={profileOf(context, character)} />
      </section>
      <div className="columns">
        {checklist('weapons', weapons, (weapon) => `${weaponText(t, weapon)} · ${weighs(weapon)}`)}
        <div className="stack">
          {checklist(
            'armour',
            armours,
            (each) => `${t('san.armour', { bonus: signed(each.bonus) })} · ${weighs(each)}`,
          )}
          {checklist('spells', spells, (spell) => spellText(t, spell))}
        </div>
      </div>
      <TextInput
        label={t('field.people')}
        maxLength={80}
        value={draft.people}
        onChange={(people) => change({ people })}
      />
      <BackgroundInput value={draft.background} onChange={(background) => change({ background })} />
    </>
  )
}
