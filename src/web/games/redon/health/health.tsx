import type { ReactNode } from 'react'
import { keysOf } from '../../../../engine/data.ts'
import type { Tone } from '../../../../engine/game.ts'
import { figure, signed } from '../../../../engine/words/translate.ts'
import { total } from '../../../../games/redon/checks/modifiers.ts'
import { afflictions } from '../../../../games/redon/content/magic.ts'
import { balsamonNeeded } from '../../../../games/redon/health/care.ts'
import { ordealCheck, ordealRules } from '../../../../games/redon/health/ordeals.ts'
import { conditionRules } from '../../../../games/redon/health/vitals.ts'
import { cureOf } from '../../../../games/redon/health/wounds.ts'
import { isPainful, vitalityOf, woundName, woundRules } from '../../../../games/redon/sheet/scores.ts'
import { type Character, type Condition, causes, type Wound } from '../../../../games/redon/sheet/sheet.ts'
import { nextCheckOf } from '../../../../games/redon/time/routine.ts'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Stat } from '../../../parts/layout.tsx'
import { RemoveButton } from '../../../parts/remove-button.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { reasonsOf } from '../checks/reasons.tsx'
import { LifeTrack, toneOf } from '../sheet/vitals.tsx'
import { type Action, type CharacterUi, useCharacterUi, useGame, waitUntil, weatherOf } from '../table.ts'
import { useT } from '../words.ts'
import { careAction } from './care-actions.tsx'

interface Trouble {
  name: string
  rule: string
  tone: Tone
  /** What it does, and what ends it. */
  text: string
  /** Where it is on the sheet, if the GM may strike it out. */
  path?: string[]
  condition?: Condition
  actions?: (Action | undefined)[]
}

function woundText({ table, t }: CharacterUi, wound: Wound): string {
  const wait = (time: number): { wait: string } => ({ wait: waitUntil(table, t, time) })
  const cure = cureOf(table, wound.kind)
  const toCure = {
    checks: Math.min(wound.checks, cure?.checks ?? 0),
    needed: cure?.checks ?? 0,
    points: balsamonNeeded(table, wound),
    given: wound.balsamon,
  }
  const restEnds = wound.restLeft === null ? undefined : (wound.mendsAt ?? table.clock.now + wound.restLeft)
  return [
    wound.bleedsAt !== null && t('red.wound.bleeds'),
    wound.coma && t('red.wound.coma'),
    wound.killsAt !== null && t('red.wound.kills', wait(wound.killsAt)),
    restEnds === undefined ? cure && t('red.wound.cure', toCure) : t('red.wound.rest', wait(restEnds)),
    wound.healsAt !== null && t('red.wound.heals', wait(wound.healsAt)),
  ]
    .filter(Boolean)
    .join(' ')
}

function troublesOf(ui: CharacterUi): Trouble[] {
  const { table, t, character } = ui
  const { id: who, diesAt, conditions } = character
  const wait = (time: number): { wait: string } => ({ wait: waitUntil(table, t, time) })
  const vitality = vitalityOf(character)
  const drug: Action = { id: 'takeDrug', pane: 'care', label: t('red.takeDrug'), args: { who } }
  const troubles: Trouble[] = []
  const add = (name: string, rule: string, tone: Tone, text: string, more?: Partial<Trouble>): void => {
    troubles.push({ name, rule, tone, text, ...more })
  }
  if (diesAt !== null) add(t('event.dying'), 'RED-92', 'dire', t('red.dying', wait(diesAt)))
  if (vitality !== 'sound' && character.life > 0)
    add(t(`red.vitality.${vitality}`), 'RED-91', 'dire', t(`red.vitality.${vitality}.text`))
  for (const condition of keysOf(conditions)) {
    const until = conditions[condition]?.until ?? null
    const text = [t(`red.about.${condition}`), until !== null && t('red.endsIn', wait(until))].filter(Boolean).join(' ')
    const path = ['conditions', condition]
    add(t(`condition.${condition}`), conditionRules[condition], toneOf(condition), text, { path, condition })
  }
  for (const [id, wound] of Object.entries(character.wounds)) {
    const mayDrug = isPainful(wound) && !conditions.drugged && table.controls(who)
    const actions = [careAction(ui, who, { wound: id }), mayDrug ? drug : undefined]
    add(t(woundName(wound)), woundRules[wound.kind], 'dire', woundText(ui, wound), { path: ['wounds', id], actions })
  }
  for (const [arrow, { barbed }] of Object.entries(character.arrows)) {
    const actions = [careAction(ui, who, { arrow })]
    add(t('modifier.arrow'), 'RED-83', 'bad', t('red.about.arrow', { barbed }), { path: ['arrows', arrow], actions })
  }
  for (const [id, { at }] of Object.entries(character.afflictions)) {
    const text = t('red.about.affliction', wait(at))
    add(t(afflictions.label(table, id)), 'RED-15', 'dire', text, { path: ['afflictions', id] })
  }
  for (const [id, { name, value, on }] of Object.entries(character.modifiers)) {
    const text = `${t(`quality.${on}`)} ${signed(value)}`
    add(name, 'RED-03', value < 0 ? 'bad' : 'good', text, { path: ['modifiers', id] })
  }
  return troubles
}

/** Everything that ails someone, with what ends each thing. */
export function Troubles({ character }: { character: Character }): ReactNode {
  const ui = useCharacterUi(character)
  const { table } = ui
  const troubles = character.dead ? [] : troublesOf(ui)
  if (troubles.length === 0) return null
  const strike = (path: string[], condition?: Condition): Promise<boolean> =>
    condition
      ? table.send('setCondition', { who: character.id, condition, lifted: true })
      : table.send('editCharacter', { who: character.id, edits: [{ path }] })
  return (
    <ul className="lines red-troubles">
      {troubles.map(({ name, rule, tone, text, actions = [], path, condition }) => (
        <li key={path?.join() ?? name}>
          <div>
            <strong className={`toned ${tone}`}>
              <RuleLink rule={rule}>{name}</RuleLink>
            </strong>{' '}
            <span className="hint">{text}</span>
          </div>
          {actions.map((action) => action && <ActionButton key={action.label} small action={action} />)}
          {path && table.isGm && <RemoveButton name={name} onClick={() => strike(path, condition)} />}
        </li>
      ))}
    </ul>
  )
}

/** The next check of each series under way, with its reasons. */
export function Ordeals({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  return keysOf(character.ordeals).map((ordeal) => {
    const check = ordealCheck(table, character, ordeal)
    const wait = waitUntil(table, t, nextCheckOf(ordeal, table, character, weatherOf(table)) ?? 0)
    return (
      <p key={ordeal} className={`red-ordeal red-${ordeal}`}>
        <strong>
          <RuleLink rule={ordealRules[ordeal]}>{t(`ordeal.${ordeal}`)}</RuleLink>
        </strong>{' '}
        {t('red.nextCheck', { wait, target: figure(total(check)) })}{' '}
        {check.modifiers.length > 0 && <span className="hint">({reasonsOf(t, check)})</span>}
      </p>
    )
  })
}

export function Health({ character }: { character: Character }): ReactNode {
  const t = useT()
  const { isEditing, mayEdit } = useEditing()
  const isCorrecting = isEditing && mayEdit(['life'])
  const sapped = causes.filter((cause) => isCorrecting || character.temporaryDamage[cause] > 0)
  return (
    <section className="stack red-health">
      <LifeTrack character={character}>
        <Value path={['life']} value={character.life} label={t('field.life')} />
      </LifeTrack>
      {sapped.length > 0 && (
        <div className="stats">
          {sapped.map((cause) => (
            <Stat key={cause} label={t(`field.${cause}`)}>
              <i className={`red-swatch red-sapped red-${cause}`} />
              <Value
                path={['temporaryDamage', cause]}
                value={character.temporaryDamage[cause]}
                label={t(`field.${cause}`)}
                min={0}
              />
            </Stat>
          ))}
        </div>
      )}
      <Troubles character={character} />
      <Ordeals character={character} />
    </section>
  )
}
