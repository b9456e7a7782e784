import type { Id } from '../../../../engine/state.ts'
import type { Translator } from '../../../../engine/words/translate.ts'
import { type Arm, armName, armsOf, declaredArm, readyArm } from '../../../../games/reve-de-dragon/fight/arms.ts'
import { type Fight, type Fighter, intentionKinds } from '../../../../games/reve-de-dragon/fight/state.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { type Action, type Choice, choicesOf, type Field } from '../../../core/actions.ts'
import { isOut, type Table } from '../table.ts'

export function stands(table: Table, { id, fled }: Fighter): boolean {
  const look = table.characterView(id)?.look
  return !fled && look !== undefined && !isOut(look)
}

/** The players' fighters who have yet to say what they do. */
export function undeclared(table: Table, fight: Fight): Id[] {
  return Object.values(fight.fighters)
    .filter((fighter) => !fighter.declared && stands(table, fighter) && table.holder(fighter.id))
    .map(({ id }) => id)
}

/** Enemies who stand come first; the fallen and one's own side may be struck too. */
export function targetsOf(table: Table, fight: Fight, fighter: Fighter): Choice<Id>[] {
  const rank = (id: Id): number => {
    const other = fight.fighters[id] as Fighter
    return other.side === fighter.side ? 2 : stands(table, other) ? 0 : 1
  }
  return table.roster
    .filter(({ id, look }) => id !== fighter.id && fight.fighters[id]?.fled === false && look.state !== 'dead')
    .sort((a, b) => rank(a.id) - rank(b.id))
    .map(({ id, name }) => ({ value: id, label: name }))
}

export function intentionText(table: Table, t: Translator, { id, intention }: Fighter): string {
  const character = table.character(id)
  const arm = character && declaredArm(character, intention)
  const target = table.characterView(intention.target)?.name
  if (intention.kind === 'move' && target) return t('rdd.intent.closeIn', { target })
  if (intention.kind !== 'fight') return t(`rdd.intention.${intention.kind}`)
  const text = t(intention.charge ? 'rdd.intent.charge' : 'rdd.intent.attack', { target: target ?? t('event.someone') })
  return arm ? `${text} (${t(armName(arm))})` : text
}

/** The arguments that declare what the fighter would do by default. */
export function sameIntention({ id, intention: { kind, weapon, grip, target, charge } }: Fighter): object {
  const armed = kind === 'fight' && { weapon: weapon ?? undefined, grip, charge }
  return { who: id, intention: kind, target: target ?? undefined, ...armed }
}

export function declare(table: Table, t: Translator, fight: Fight, fighter: Fighter, character: Character): Action {
  const { intention } = fighter
  const arms = armsOf(character)
  const keyOf = ({ weapon, grip }: Arm): string => `${weapon}/${grip}`
  const armIn = (values: Record<string, unknown>): Arm | undefined => arms.find((arm) => keyOf(arm) === values.arm)
  const usual = declaredArm(character, { ...intention, kind: 'fight' }) ?? readyArm(character)
  const armChoices = arms.map((arm) => {
    const hasOtherWays = arms.some((other) => other !== arm && other.weapon === arm.weapon)
    return {
      value: keyOf(arm),
      label: hasOtherWays ? `${t(armName(arm))} (${t(`field.${arm.grip}`)})` : t(armName(arm)),
    }
  })
  const target = {
    kind: 'choice',
    name: 'target',
    label: t('rdd.target'),
    options: targetsOf(table, fight, fighter),
    value: intention.target ?? undefined,
    spread: true,
  } as const

  return {
    id: 'declare',
    pane: 'fight',
    label: t('rdd.intention.of', { name: character.name }),
    rule: 'RDD-22',
    submit: t('rdd.declare'),
    fields(values) {
      const fields: Field[] = [
        {
          kind: 'choice',
          name: 'intention',
          label: t('rdd.intention'),
          options: choicesOf(t, 'rdd.intention', intentionKinds),
          value: intention.kind,
        },
      ]
      if (values.intention === 'move') fields.push({ ...target, label: t('rdd.closeIn'), none: t('rdd.nobody') })
      if (values.intention !== 'fight') return fields
      fields.push(
        { kind: 'choice', name: 'arm', label: t('weapon.unnamed'), options: armChoices, value: usual && keyOf(usual) },
        target,
      )
      if (fight.round === 1 && armIn(values)?.mode === 'melee') {
        fields.push({
          kind: 'flag',
          name: 'charge',
          label: t('modifier.charge'),
          hint: t('rdd.charge.help'),
          value: intention.charge,
        })
      }
      return fields
    },
    command({ arm, ...values }) {
      const { weapon, grip } = armIn({ arm }) ?? {}
      return { type: 'declare', args: { who: fighter.id, ...values, weapon, grip } }
    },
  }
}
