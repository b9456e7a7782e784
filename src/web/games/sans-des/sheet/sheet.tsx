import type { ReactNode } from 'react'
import { keysOf } from '../../../../engine/data.ts'
import { figures, workingsOf } from '../../../../games/sans-des/sheet/arithmetic.ts'
import { groups, highestScore, knowledgeFields } from '../../../../games/sans-des/sheet/characteristics.ts'
import { type Derived, derive, type Profile, profileOf, scoreOf } from '../../../../games/sans-des/sheet/profile.ts'
import type { Character } from '../../../../games/sans-des/sheet/sheet.ts'
import { Value } from '../../../parts/forms/editing.tsx'
import { ActionButton, useAct } from '../../../parts/forms/form.tsx'
import { Block, Fold, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { WithHealth } from '../../../parts/with-health.tsx'
import { testAction, useMayTest } from '../checks/checks.tsx'
import { Gear } from '../gear/gear.tsx'
import { Health } from '../health/health.tsx'
import { Spells } from '../magic/magic.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { Experience, Skills } from './progress.tsx'
import { Background, Insights } from './story.tsx'

function Scores({ profile }: { profile: Profile }): ReactNode {
  const t = useT()
  const table = useGame()
  const act = useAct()
  const { character } = profile
  const mayTest = useMayTest(character)
  return (
    <div className="san-groups reading">
      {keysOf(groups).map((group) => (
        <Block key={group} chapter="scores" title={t(`group.${group}`)}>
          <div>
            {groups[group].map((id) => {
              const [label, value, counted] = [t(`score.${id}`), character.characteristics[id], scoreOf(profile, id)]
              const test = (): unknown => act(testAction(table, t, character, { characteristic: id }))
              return (
                <Stat key={id} label={label} onClick={mayTest ? test : undefined}>
                  <Value path={['characteristics', id]} value={value} label={label} min={1} max={highestScore}>
                    {counted !== value && <small>{value} →</small>} {counted}
                  </Value>
                </Stat>
              )
            })}
          </div>
        </Block>
      ))}
    </div>
  )
}

const bodyRules = { attacks: 'SAN-18', breath: 'SAN-07', running: 'SAN-08', sprint: 'SAN-09', swim: 'SAN-09' } as const

/** The figures that follow from the scores. It needs no table, so that the creator can show them too. */
export function BodyFigures({ derived }: { derived: Derived }): ReactNode {
  const t = useT()
  return keysOf(bodyRules).map((name) => (
    <Stat key={name} label={t(`figure.${name}`)}>
      <RuleLink rule={bodyRules[name]}>{t(`san.feat.${name}`, derived)}</RuleLink>
    </Stat>
  ))
}

function Knowledge({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const mayTest = useMayTest(character)
  return (
    <Block
      chapter="skills"
      title={t('san.knowledge', { score: character.characteristics.knowledge })}
      aside={<RuleLink rule="SAN-16" />}
    >
      {mayTest ? (
        <div className="row">
          {knowledgeFields.map((field) => (
            <ActionButton
              key={field}
              small
              action={testAction(table, t, character, { characteristic: 'knowledge', field })}
            >
              {t(`knowledge.${field}`)}
            </ActionButton>
          ))}
        </div>
      ) : (
        <p className="hint">{knowledgeFields.map((field) => t(`knowledge.${field}`)).join(' · ')}</p>
      )}
    </Block>
  )
}

function Arithmetic({ character }: { character: Character }): ReactNode {
  const t = useT()
  const workings = workingsOf(useGame(), character)
  return (
    <Fold title={t('san.arithmetic')}>
      <ul className="plain-list">
        {figures.map((name) => (
          <li key={name}>{t('san.arithmetic.line', { what: t(`figure.${name}`), working: workings[name] })}</li>
        ))}
      </ul>
    </Fold>
  )
}

export function Sheet({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const profile = profileOf(table, character)
  return (
    <WithHealth health={<Health character={character} />}>
      <Scores profile={profile} />
      <Experience character={character} />
      <div className="columns">
        <div className="stack">
          <Gear profile={profile} />
          <Spells character={character} />
        </div>
        <div className="stack">
          <Block title={t('san.feats')}>
            <div>
              <BodyFigures derived={derive(character, table)} />
            </div>
          </Block>
          <Knowledge character={character} />
          <Skills character={character} />
        </div>
      </div>
      <Insights character={character} />
      <Background character={character} />
      <Arithmetic character={character} />
    </WithHealth>
  )
}
