import { type ReactNode, useState } from 'react'
import { own } from '../../../engine/data.ts'
import { figure, signed } from '../../../engine/translate.ts'
import { sizes, weapons } from '../../../games/redon/content/arms.ts'
import { spells } from '../../../games/redon/content/magic.ts'
import { degrees, professions, races, skills } from '../../../games/redon/content/people.ts'
import { moveRules, sequences } from '../../../games/redon/content/techniques.ts'
import { derived } from '../../../games/redon/derived.ts'
import { knownMoves } from '../../../games/redon/fight/moves.ts'
import { canLevelUp, experienceFor } from '../../../games/redon/progress.ts'
import { qualities, regenerationOf } from '../../../games/redon/qualities.ts'
import { qualityScore, speedOf, total } from '../../../games/redon/scores.ts'
import { type Character, highestLevel } from '../../../games/redon/sheet.ts'
import { skillScore } from '../../../games/redon/skills.ts'
import { type Action, type Choice, choicesOf } from '../../core/actions.ts'
import { classes } from '../../core/text.ts'
import { Button } from '../../parts/button.tsx'
import { useEditing, Value } from '../../parts/editing.tsx'
import { ActionButton, useAct } from '../../parts/form.tsx'
import { Block, Fold, Stat } from '../../parts/layout.tsx'
import { RuleLink } from '../../parts/rule.tsx'
import { Belongings, Combat } from './arms.tsx'
import { castAction, skillAction, trainingAction } from './arms-actions.tsx'
import { checkAction, forceAction, levelUp } from './checks.tsx'
import { entriesOf } from './fields.ts'
import { Health } from './health.tsx'
import { reasonsOf } from './odds.tsx'
import { useHand } from './table.ts'

type Props = { character: Character }

/** Gives what a line of the sheet does when tapped: nothing, for someone else's or one being corrected. */
function useTap({ character }: Props): (action: () => Action) => (() => void) | undefined {
  const act = useAct()
  const { mayAct } = useHand(character)
  const { isEditing } = useEditing()
  return (action) => (mayAct && !isEditing ? () => act(action()) : undefined)
}

function Qualities({ character }: Props): ReactNode {
  const hand = useHand(character)
  const { table, t } = hand
  const tap = useTap(hand)
  const scores = qualities.map((quality) => ({
    quality,
    label: t(`quality.${quality}`),
    score: qualityScore(table, character, quality),
  }))
  const figures = derived(character, table)
  const regeneration = regenerationOf(character.qualities.constitution)
  const effects = [
    ...['initiative', 'impact', 'lifeDie', 'poison'].map(
      (name) => `${t(`derived.${name}`)}\u00a0${signed(figures[name] ?? 0)}`,
    ),
    ...['systemShock', 'resurrection'].map(
      (name) => `${t(`derived.${name}`)}\u00a0${t('red.percent', { value: figures[name] ?? 0 })}`,
    ),
    ...(regeneration ? [t('red.regeneration', regeneration)] : []),
    t(
      'red.speeds',
      Object.fromEntries((['walk', 'run', 'sprint'] as const).map((gait) => [gait, speedOf(table, character, gait)])),
    ),
  ]
  return (
    <Block title={t('field.qualities')} aside={<RuleLink rule="RED-03" />}>
      <div className="stats">
        {scores.map(({ quality, label, score }) => (
          <Stat key={quality} label={label} onClick={tap(() => checkAction(hand, { quality }))}>
            <Value path={['qualities', quality]} value={score.score.value} label={label} min={1} max={25}>
              {total(score) !== score.score.value && <s className="red-base">{score.score.value}</s>}{' '}
              {figure(total(score))}
            </Value>
          </Stat>
        ))}
        <Stat label={t('derived.save')} onClick={tap(() => checkAction(hand, { save: 'anything' }))}>
          <Value path={['save']} value={character.save} label={t('derived.save')} min={1} max={50}>
            {figures.save}
          </Value>
        </Stat>
        <Stat label={t('red.poison')} onClick={tap(() => checkAction(hand, { save: 'poison' }))}>
          {(figures.save ?? 0) + (figures.poison ?? 0)}
        </Stat>
        <Stat label={t('red.doors')} onClick={tap(() => forceAction(hand, 'doors'))}>
          {figures.doors}
        </Stat>
        <Stat label={t('red.bars')} onClick={tap(() => forceAction(hand, 'bars'))}>
          {t('red.percent', { value: figures.bars ?? 0 })}
        </Stat>
      </div>
      {scores.map(
        ({ label, score }) =>
          score.modifiers.length > 0 && (
            <p key={label} className="hint">
              {t('red.counted', { what: label, reasons: reasonsOf(t, score) })}
            </p>
          ),
      )}
      <p className="hint">{effects.join(' · ')}</p>
    </Block>
  )
}

function Skills({ character }: Props): ReactNode {
  const hand = useHand(character)
  const { table, t } = hand
  const [tap, act] = [useTap(hand), useAct()]
  const [wantsAll, setWantsAll] = useState(false)
  const isTeaching = useEditing().isEditing && table.isGm
  const known = Object.keys(character.skills).filter((id) => skills.get(table, id))
  const ids = wantsAll || isTeaching ? [...new Set([...known, ...skills.offered(table).map(([id]) => id)])] : known
  const toggle = table.isGm && !isTeaching && (
    <Button small look="quiet" pressed={wantsAll} onClick={() => setWantsAll(!wantsAll)}>
      {t('red.allSkills')}
    </Button>
  )
  return (
    <Block title={t('field.skills')} aside={toggle}>
      {ids.length === 0 && <p className="hint">{t('red.noSkills')}</p>}
      <div className="stats wide">
        {entriesOf(table, t, skills, ids).map(({ value: id, label }) => {
          const { degree = 0, subject = '' } = own(character.skills, id) ?? {}
          const score = skillScore(table, character, id, true)
          if (isTeaching && degree === 0) {
            return (
              <Stat key={id} label={label} faint>
                <Value path={['skills', id]} value={null} label={label} min={1} max={degrees.length} />
              </Stat>
            )
          }
          const onClick = isTeaching ? () => act(skillAction(hand, id)) : tap(() => checkAction(hand, { skill: id }))
          return (
            <Stat key={id} label={subject ? `${label} (${subject})` : label} faint={degree === 0} onClick={onClick}>
              <span className="red-degrees" role="img" aria-label={`${t('field.degree')} ${degrees[degree - 1] ?? 0}`}>
                {degrees.map((each, index) => (
                  <i key={each} className={classes(index < degree && 'red-on')} />
                ))}
              </span>
              <span className="red-score">
                {score.percent ? t('red.percent', { value: total(score) }) : figure(total(score))}
              </span>
            </Stat>
          )
        })}
      </div>
    </Block>
  )
}

function Training({ character }: Props): ReactNode {
  const hand = useHand(character)
  const { table, t } = hand
  const tap = useTap(hand)
  const { training, ambidexterity } = character
  const known: [name: string, note: string, rule: string][] = [
    ...knownMoves(table, character).map((move): [string, string, string] => [
      t(move.label),
      t(`red.frequency.${move.frequency}`, { rounds: move.everyRounds }),
      moveRules[move.effect],
    ]),
    ...training.sequences.map((id): [string, string, string] => [
      t(sequences.label(table, id)),
      t('red.percent', { value: sequences.get(table, id)?.chance ?? 0 }),
      'RED-52',
    ]),
    ...training.specialities.map((id): [string, string, string] => [
      t(weapons.label(table, id)),
      t('red.specialist'),
      weapons.get(table, id)?.trait === 'hold' ? 'RED-38' : 'RED-40',
    ]),
  ]
  if (training.sumorian) known.push([t('field.sumorian'), '', 'RED-55'])
  if (training.kunTo) known.push([t('field.kunTo'), '', 'RED-48'])
  if (ambidexterity !== 'no') known.push([t(`red.ambidexterity.${ambidexterity}`), '', 'RED-36'])
  return (
    <>
      {(known.length > 0 || table.isGm) && (
        <Block
          title={t('field.training')}
          aside={table.isGm && <ActionButton small look="quiet" action={trainingAction(hand)} />}
        >
          <ul className="red-known">
            {known.map(([name, note, rule]) => (
              <li key={name}>
                <RuleLink rule={rule}>{name}</RuleLink> <span className="hint">{note}</span>
              </li>
            ))}
          </ul>
        </Block>
      )}
      {character.spells.length > 0 && (
        <Block
          title={t('field.spells')}
          aside={
            <span className="hint">{t('red.pools', { astral: character.astralEnergy, karma: character.karma })}</span>
          }
        >
          <div className="stats">
            {entriesOf(table, t, spells, character.spells).map(({ value: id, label }) => (
              <Stat key={id} label={label} onClick={tap(() => castAction(hand, id))}>
                {t('red.cost', {
                  cost: spells.get(table, id)?.cost ?? 0,
                  byPoints: spells.get(table, id)?.byPoints ?? false,
                })}
              </Stat>
            ))}
          </div>
        </Block>
      )}
    </>
  )
}

const particulars = `race profession level experience baseLife sex age alignment heightCm weightKg size favouredHand ambidexterity cadenceTable astralEnergy karma scars dead`

function Identity({ character }: Props): ReactNode {
  const { table, t } = useHand(character)
  const none = { value: null, label: '—' }
  const byRule = { value: null, label: t('red.byRule') }
  const options: Record<string, Choice<string | number | null>[]> = {
    race: [none, ...entriesOf(table, t, races)],
    profession: [none, ...entriesOf(table, t, professions)],
    size: [byRule, ...choicesOf(t, 'size', sizes)],
    favouredHand: choicesOf(t, 'red.hand', ['right', 'left']),
    ambidexterity: choicesOf(t, 'red.ambidexterity', ['no', 'yes', 'pure']),
    cadenceTable: [
      byRule,
      { value: 0, label: t('basis.none') },
      ...[1, 2, 3].map((value) => ({ value, label: t(`cadence.table${value}`) })),
    ],
  }
  return (
    <Fold title={t('red.identity')} open={useEditing().isEditing}>
      <div className="stats wide">
        {(particulars.split(' ') as (keyof Character)[]).map((field) => (
          <Stat key={field} label={t(`field.${field}`)}>
            <Value
              path={[field]}
              value={character[field] as string}
              label={t(`field.${field}`)}
              min={0}
              {...(options[field] && { options: options[field] })}
            />
          </Stat>
        ))}
      </div>
    </Fold>
  )
}

export function Sheet({ character }: Props): ReactNode {
  const hand = useHand(character)
  const { table, t, mayAct } = hand
  const { race, profession, level, experience } = character
  const summary = [
    race && t(races.label(table, race)),
    profession && t(professions.label(table, profession)),
    t('red.level', { level }),
    character.role !== 'foe' &&
      level < highestLevel &&
      t('red.experience', { experience, next: experienceFor(table, level + 1) }),
  ]
  return (
    <>
      <div className="row">
        <p className="hint grows">{summary.filter(Boolean).join(' · ')}</p>
        {mayAct && canLevelUp(table, character) && <ActionButton small action={levelUp(hand)} />}
      </div>
      <Health character={character} />
      <Qualities character={character} />
      <Combat character={character} />
      <Skills character={character} />
      <Training character={character} />
      <Belongings character={character} />
      <Identity character={character} />
    </>
  )
}
