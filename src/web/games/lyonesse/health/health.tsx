import { Plus } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import type { Tone } from '../../../../engine/game.ts'
import type { Id } from '../../../../engine/state.ts'
import { afterEffects } from '../../../../games/lyonesse/content/ills.ts'
import { breathDue } from '../../../../games/lyonesse/health/drowning.ts'
import { doubled } from '../../../../games/lyonesse/health/hazards.ts'
import { aptitudeName } from '../../../../games/lyonesse/sheet/aptitudes.ts'
import { afterEffectSchema, type Character, woundSchema } from '../../../../games/lyonesse/sheet/sheet.ts'
import { DAY } from '../../../../games/lyonesse/time/calendar.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import type { Call } from '../../../core/commands.ts'
import { Button } from '../../../parts/button.tsx'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { NumberInput } from '../../../parts/forms/inputs.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Chip, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { type Action, type Args, type Types, timeUntil, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'
import { afterEffectAction, careAction, rescueAction } from './care-actions.tsx'

type LineProps = { rule: string; tone: Tone; text: string; children?: ReactNode }

function Line({ rule, tone, text, children }: LineProps): ReactNode {
  return (
    <li>
      <span className={`toned ${tone}`}>
        <RuleLink rule={rule}>{text}</RuleLink>
      </span>
      {children}
    </li>
  )
}

/** Sends a command in one tap. Only the GM sees it. */
function GmButton({ type, args, text }: Call<Types> & { text: string }): ReactNode {
  const { isGm, send } = useGame()
  return (
    isGm && (
      <Button small onClick={() => send(type, args)}>
        {text}
      </Button>
    )
  )
}

function Help({ action, text }: { action: Action | undefined; text: string }): ReactNode {
  return (
    action && (
      <ActionButton small action={action}>
        {text}
      </ActionButton>
    )
  )
}

/** For a patient whose sheet this seat may not read. */
export function HelpButtons({ who }: { who: Id }): ReactNode {
  const t = useT()
  const table = useGame()
  const look = table.characterView(who)?.look
  return (
    <div className="row">
      {look?.status === 'unconscious' && <Help action={rescueAction(table, t, who)} text={t('lyo.rescue')} />}
      {look?.treatable && !table.fightOf(who) && <Help action={careAction(table, t, who)} text={t('lyo.care')} />}
    </div>
  )
}

function Hazards({ character: { id: who, fire, breath, poisons } }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const end = (hazard: Args['endHazard']['hazard']): ReactNode => (
    <GmButton type="endHazard" args={{ who, hazard }} text={t(`lyo.end.${hazard}`)} />
  )
  const nextDose = Math.min(...Object.values(poisons).map(({ at }) => at))
  const airless = breath && {
    span: timeUntil(table, table.clock.now === breath.at ? breathDue(breath) : breath.at),
    difficulty: doubled(breath.tests + 1),
  }
  return (
    <>
      {fire && (
        <Line
          rule="LYO-41"
          tone="dire"
          text={t('lyo.onFire', { extent: t(`fireExtent.${fire.extent}`), span: timeUntil(table, fire.at) })}
        >
          {end('fire')}
        </Line>
      )}
      {airless && (
        <Line rule="LYO-44" tone="dire" text={t(`lyo.breath.${breath.stage}`, airless)}>
          {breath.stage === 'unconscious' && <Help action={rescueAction(table, t, who)} text={t('lyo.rescue')} />}
          {end('breath')}
        </Line>
      )}
      {nextDose < Infinity && (
        <Line rule="LYO-43" tone="bad" text={t('lyo.poisoned', { span: timeUntil(table, nextDose) })}>
          {end('poison')}
        </Line>
      )}
    </>
  )
}

function woundForm(t: Translator): Omit<ComponentProps<typeof ThingButton>, 'path'> {
  return { title: t('field.wounds'), schema: woundSchema, prefix: 'field', omit: ['at'] }
}

function Wounds({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { id: who, healing, afterEffectsPending } = character
  const wounds = Object.entries(character.wounds)
  if (wounds.length === 0) return null
  const mayTreat = healing && !healing.careTried && !table.fightOf(who)
  const action = mayTreat ? careAction(table, t, who) : undefined
  const outlook = healing
    ? t('lyo.healing', { span: timeUntil(table, healing.endsAt), treated: healing.careTried })
    : t('lyo.healing.later')
  return (
    <>
      <li>
        <span className="row">
          {wounds.map(([id, wound]) => (
            <span key={id}>
              <Chip tone="bad">{t('lyo.wound.chip', { cause: t(`cause.${wound.cause}`), value: wound.value })}</Chip>
              <ThingButton {...woundForm(t)} path={['wounds', id]} value={wound} />
            </span>
          ))}
        </span>
        <small>{t('lyo.ranksLost', { count: wounds.length })}</small>
      </li>
      {character.status !== 'dead' && (
        <Line rule="LYO-36" tone="plain" text={outlook}>
          {mayTreat && !action && table.isGm && <small>{t('lyo.noCarer')}</small>}
          <Help action={action} text={t('lyo.care')} />
          <GmButton type="heal" args={{ who }} text={t('lyo.heal')} />
        </Line>
      )}
      {afterEffectsPending !== null && (
        <Line rule="LYO-37" tone="dire" text={t('lyo.pending', { span: timeUntil(table, afterEffectsPending) })} />
      )}
    </>
  )
}

function AfterEffects({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const count = character.afterEffectsOwed
  return (
    <>
      {count > 0 && (
        <Line rule="LYO-39" tone="bad" text={t('lyo.owed', { count })}>
          {table.isGm && <Help action={afterEffectAction(table, t, character.id)} text={t('lyo.describe')} />}
        </Line>
      )}
      {Object.entries(character.afterEffects).map(([id, effect]) => {
        const { kind, aptitude, penalty } = effect
        const name = effect.text || t(kind ? afterEffects.label(table, kind) : 'field.afterEffects')
        return (
          <Line key={id} rule="LYO-39" tone="plain" text={t('lyo.afterEffect', { name })}>
            {aptitude && penalty > 0 && <Chip tone="bad">{`${t(aptitudeName(table, aptitude))} −${penalty}`}</Chip>}
            <ThingButton
              title={name}
              path={['afterEffects', id]}
              schema={afterEffectSchema}
              value={effect}
              prefix="field"
              omit={['kind']}
            />
          </Line>
        )
      })}
    </>
  )
}

/** All that ails a character, most pressing first, each with what can be done about it. */
export function Health({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { id: who, status, outUntil, disarmed, breath } = character
  const state = outUntil === null ? t(`status.${status}`) : t('lyo.outFor', { span: timeUntil(table, outUntil) })
  return (
    <ul className="lines lyo-health">
      {status === 'active' && Object.keys(character.wounds).length === 0 && (
        <Line rule="LYO-30" tone="plain" text={t('lyo.noWound')} />
      )}
      <Hazards character={character} />
      {status !== 'active' && breath?.stage !== 'unconscious' && (
        <Line rule={status === 'dead' ? 'LYO-33' : 'LYO-35'} tone="dire" text={state}>
          {status !== 'dead' && <GmButton type="rouse" args={{ who }} text={t('lyo.rouse')} />}
        </Line>
      )}
      <Wounds character={character} />
      <AfterEffects character={character} />
      {(disarmed.main || disarmed.off) && (
        <Line rule="LYO-28" tone="bad" text={t('field.disarmed')}>
          <GmButton type="rearm" args={{ who }} text={t('lyo.rearm')} />
        </Line>
      )}
    </ul>
  )
}

/** While a sheet is corrected: a paper character's wounds, and how far they have healed. */
export function Recovery({ character: { healing } }: { character: Character }): ReactNode {
  const t = useT()
  const { now } = useGame().clock
  const { isEditing, mayEdit, drafted, draft } = useEditing()
  if (!isEditing || !mayEdit(['wounds'])) return null
  const path = ['healing', 'endsAt']
  return (
    <div className="row">
      <ThingButton
        {...woundForm(t)}
        isNew
        icon={Plus}
        path={['wounds', randomId()]}
        value={{ value: 2, cause: 'other' }}
      >
        {t('field.wounds')}
      </ThingButton>
      {healing && (
        <>
          <NumberInput
            plain
            label={t('lyo.daysLeft')}
            min={1}
            value={Math.ceil((Number(drafted(path)?.value ?? healing.endsAt) - now) / DAY)}
            onChange={(days = 1) => draft({ path, value: now + Math.round(days * DAY) })}
          />
          <Stat label={t('field.careTried')}>
            <Value path={['healing', 'careTried']} value={healing.careTried} label={t('field.careTried')} />
          </Stat>
        </>
      )}
    </div>
  )
}
