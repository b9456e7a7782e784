import type { ReactNode } from 'react'
import { own } from '../../../../../engine/data.ts'
import { terrains as everyTerrain, type Terrain } from '../../../../../games/reve-de-dragon/magic/dreamlands/map.ts'
import { isFree } from '../../../../../games/reve-de-dragon/magic/dreamlands/visit.ts'
import { spellList } from '../../../../../games/reve-de-dragon/magic/spells/spells.ts'
import { paths } from '../../../../../games/reve-de-dragon/magic/state.ts'
import { isOnSign } from '../../../../../games/reve-de-dragon/magic/study/signs.ts'
import type { Person } from '../../../../../games/reve-de-dragon/sheet/sheet.ts'
import { ActionButton } from '../../../../parts/forms/form.tsx'
import { Block } from '../../../../parts/layout.tsx'
import { RemoveButton } from '../../../../parts/remove-button.tsx'
import { RuleLink } from '../../../../parts/rule.tsx'
import { Described } from '../../sheet/parts.tsx'
import { useGame, waitFor } from '../../table.ts'
import { type Translator, useT } from '../words.ts'
import { learnAction, priceTerms, readSignAction, signTerms } from './study-actions.tsx'

function terrainTerms(t: Translator, terrains: readonly Terrain[]): string {
  if (terrains.length === everyTerrain.length) return t('rdd.dream.anywhere')
  return terrains.map((terrain) => t(`terrain.${terrain}`)).join(', ')
}

/** RDD-70 */
export function Signs({ person }: { person: Person }): ReactNode {
  const t = useT()
  const table = useGame()
  const signs = Object.entries(person.signs)
  if (signs.length === 0) return null
  return (
    <Block title={t('field.signs')} aside={<RuleLink rule="RDD-70" />}>
      <ul className="lines">
        {signs.map(([id, sign]) => {
          const name = sign.terrains ? terrainTerms(t, sign.terrains) : t('rdd.study.unknownTerrains')
          const secret = own(table.world.signs, id)
          const details = [
            secret && t('rdd.study.secretTerrains', { where: terrainTerms(t, secret) }),
            signTerms(t, sign),
            sign.until !== null && t('rdd.mark.left', { wait: waitFor(table, sign.until) }),
          ]
          const remove = (): unknown =>
            table.send('editCharacter', { who: person.id, edits: [{ path: ['signs', id] }] })
          return (
            <li key={id}>
              <Described name={name} details={details.filter(Boolean).join(' · ')} />
              {isFree(person) && isOnSign(person, sign) && (
                <ActionButton small action={readSignAction(table, t, person, id, sign)} />
              )}
              {table.isGm && <RemoveButton name={name} onClick={remove} />}
            </li>
          )
        })}
      </ul>
    </Block>
  )
}

/** RDD-71 */
export function Studies({ person }: { person: Person }): ReactNode {
  const t = useT()
  const table = useGame()
  const studies = Object.entries(person.studies).filter(([id]) => !(id in person.spells))
  const held = paths.flatMap((path) => (person.spellXp[path] ? `${t(`skill.${path}`)} ${person.spellXp[path]}` : []))
  if (studies.length + held.length === 0) return null
  return (
    <Block title={t('field.studies')} aside={<RuleLink rule="RDD-71" />}>
      {held.length > 0 && (
        <p className="hint">{t('rdd.study.line', { what: t('field.spellXp'), value: held.join(', ') })}</p>
      )}
      {studies.length === 0 && <p className="hint">{t('rdd.study.noneAllowed')}</p>}
      <ul className="lines">
        {studies.map(([id, study]) => {
          const spell = spellList.get(table, id)
          if (!spell) return null
          const name = t(spellList.label(table, id))
          const remove = (): unknown =>
            table.send('editCharacter', { who: person.id, edits: [{ path: ['studies', id] }] })
          return (
            <li key={id} className="rdd-mark">
              <Described name={name} details={priceTerms(t, person, spell, study)} />
              <ActionButton small action={learnAction(table, t, person, id, spell, study)}>
                {t('rdd.study.learn')}
                <span className="unseen"> {name}</span>
              </ActionButton>
              {table.isGm && <RemoveButton name={name} onClick={remove} />}
            </li>
          )
        })}
      </ul>
    </Block>
  )
}
