import type { ReactNode } from 'react'
import { recordOf } from '../../../../engine/data.ts'
import { inParty } from '../../../../engine/rules/roles.ts'
import { figure, signed } from '../../../../engine/words/translate.ts'
import { total } from '../../../../games/redon/checks/modifiers.ts'
import { sizes } from '../../../../games/redon/content/arms.ts'
import { professions, races } from '../../../../games/redon/content/people.ts'
import { derived } from '../../../../games/redon/sheet/derived.ts'
import { canLevelUp, experienceFor } from '../../../../games/redon/sheet/progress.ts'
import { qualities, regenerationOf } from '../../../../games/redon/sheet/qualities.ts'
import { qualityScore, speedOf } from '../../../../games/redon/sheet/scores.ts'
import { type Character, highestLevel } from '../../../../games/redon/sheet/sheet.ts'
import { type Choice, choicesOf } from '../../../core/forms/fields.ts'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block, Fold, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { WithHealth } from '../../../parts/with-health.tsx'
import { checkAction, forceAction, levelUp } from '../checks/checks.tsx'
import { Reasons } from '../checks/reasons.tsx'
import { sortedEntries } from '../fields.ts'
import { Belongings, Combat } from '../gear/arms.tsx'
import { Health } from '../health/health.tsx'
import { useCharacterUi } from '../table.ts'
import { wordFor } from '../words.ts'
import { Skills } from './skills.tsx'
import { useTap } from './tap.ts'
import { Training } from './training.tsx'

function Qualities({ character }: { character: Character }): ReactNode {
  const ui = useCharacterUi(character)
  const { table, t } = ui
  const tap = useTap(character)
  const scores = qualities.map((quality) => ({
    quality,
    label: t(`quality.${quality}`),
    score: qualityScore(table, character, quality),
  }))
  const figures = derived(character, table)
  const regeneration = regenerationOf(character.qualities.constitution)
  const speeds = recordOf(['walk', 'run', 'sprint'], (gait) => speedOf(table, character, gait))
  const effects = [
    ...(['initiative', 'impact', 'lifeDie'] as const).map(
      (name) => `${t(`derived.${name}`)}\u00a0${signed(figures[name])}`,
    ),
    ...(['systemShock', 'resurrection'] as const).map(
      (name) => `${t(`derived.${name}`)}\u00a0${t('red.percent', { value: figures[name] })}`,
    ),
    ...(regeneration ? [t('red.regeneration', regeneration)] : []),
    t('red.speeds', speeds),
  ]
  return (
    <Block chapter="scores" title={t('field.qualities')} aside={<RuleLink rule="RED-03" />}>
      <div className="stats">
        {scores.map(({ quality, label, score }) => (
          <Stat key={quality} label={label} onClick={tap(() => checkAction(ui, { quality }))}>
            <Value path={['qualities', quality]} value={score.score.value} label={label} min={1} max={25}>
              {total(score) !== score.score.value && <s className="red-base">{score.score.value}</s>}{' '}
              {figure(total(score))}
            </Value>
          </Stat>
        ))}
        <Stat label={t('derived.save')} onClick={tap(() => checkAction(ui, { save: 'anything' }))}>
          <Value path={['save']} value={character.save} label={t('derived.save')} min={1} max={50}>
            {figures.save}
          </Value>
        </Stat>
        <Stat label={t('red.poison')} onClick={tap(() => checkAction(ui, { save: 'poison' }))}>
          {figures.save + figures.poison}
        </Stat>
        <Stat label={t('red.doors')} onClick={tap(() => forceAction(ui, 'doors'))}>
          {figures.doors}
        </Stat>
        <Stat label={t('red.bars')} onClick={tap(() => forceAction(ui, 'bars'))}>
          {t('red.percent', { value: figures.bars })}
        </Stat>
      </div>
      {scores.map(({ label, score }) => (
        <Reasons key={label} what={label} score={score} />
      ))}
      <p className="hint">{effects.join(' · ')}</p>
    </Block>
  )
}

const particulars = [
  'race',
  'profession',
  'level',
  'experience',
  'baseLife',
  'sex',
  'age',
  'alignment',
  'heightCm',
  'weightKg',
  'size',
  'favouredHand',
  'ambidexterity',
  'cadenceTable',
  'astralEnergy',
  'karma',
  'scars',
  'dead',
] as const

function Identity({ character }: { character: Character }): ReactNode {
  const { table, t } = useCharacterUi(character)
  const none = { value: null, label: '—' }
  const byRule = { value: null, label: t('red.byRule') }
  const options: Record<string, Choice<string | number | null>[]> = {
    race: [none, ...sortedEntries(table, t, races)],
    profession: [none, ...sortedEntries(table, t, professions)],
    size: [byRule, ...choicesOf(t, 'size', sizes)],
    favouredHand: choicesOf(t, 'red.hand', ['right', 'left']),
    ambidexterity: choicesOf(t, 'red.ambidexterity', ['no', 'yes', 'pure']),
    cadenceTable: [
      byRule,
      { value: 0, label: t('basis.none') },
      ...[1, 2, 3].map((value) => ({ value, label: t(wordFor('cadence', `table${value}`)) })),
    ],
  }
  return (
    <Fold title={t('red.identity')} open={useEditing().isEditing}>
      <div className="stats wide">
        {particulars.map((field) => (
          <Stat key={field} label={t(`field.${field}`)}>
            <Value
              path={[field]}
              value={character[field]}
              label={t(`field.${field}`)}
              min={0}
              options={options[field]}
            />
          </Stat>
        ))}
      </div>
    </Fold>
  )
}

export function Sheet({ character }: { character: Character }): ReactNode {
  const ui = useCharacterUi(character)
  const { table, t, mayAct } = ui
  const { race, profession, level, experience } = character
  const summary = [
    race && t(races.label(table, race)),
    profession && t(professions.label(table, profession)),
    t('red.level', { level }),
    inParty(character) &&
      level < highestLevel &&
      t('red.experience', { experience, next: experienceFor(table, level + 1) }),
  ]
  return (
    <>
      <div className="row">
        <p className="hint grows">{summary.filter(Boolean).join(' · ')}</p>
        {mayAct && canLevelUp(table, character) && <ActionButton small action={levelUp(ui)} />}
      </div>
      <WithHealth health={<Health character={character} />}>
        <Qualities character={character} />
        <Combat character={character} />
        <Skills character={character} />
        <Training character={character} />
        <Belongings character={character} />
        <Identity character={character} />
      </WithHealth>
    </>
  )
}
