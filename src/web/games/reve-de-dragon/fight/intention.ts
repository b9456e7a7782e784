import type { Id } from '../../../../engine/state.ts'
import { type Arm, armName, armsOf, declaredArm, usualArm } from '../../../../games/reve-de-dragon/fight/arms.ts'
import { canReach } from '../../../../games/reve-de-dragon/fight/intentions.ts'
import { type Fight, type Fighter, intentionKinds } from '../../../../games/reve-de-dragon/fight/state.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { type Choice, choicesOf, field } from '../../../core/forms/fields.ts'
import { characterChoices, stands } from '../../../core/people.ts'
import type { Action, Args, Table } from '../table.ts'
import type { Translator } from '../words.ts'

/** Enemies who stand come first; the fallen and one's own side may be struck too. */
export function targetsOf(table: Table, fight: Fight, fighter: Fighter): Choice<Id>[] {
  const rank = (id: Id): number => {
    const other = fight.fighters[id]
    return !other || other.side === fighter.side ? 2 : stands(table, other) ? 0 : 1
  }
  const others = table.roster.filter(
    ({ id, look }) => id !== fighter.id && fight.fighters[id]?.fled === false && look.state !== 'dead',
  )
  return characterChoices(
    table,
    others.sort((a, b) => rank(a.id) - rank(b.id)),
  )
}

/** RDD-39: disables the targets that this weapon cannot reach. */
export function withinReach(
  t: Translator,
  targets: Choice<Id>[],
  fight: Fight,
  fighter: Fighter,
  arm: Arm | undefined,
): Choice<Id>[] {
  return targets.map((target) => {
    const other = fight.fighters[target.value]
    return { ...target, disabled: arm && other && !canReach(fighter, arm, other) && t('rdd.why.outOfReach') }
  })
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
export function sameIntention({ id, intention: { kind, weapon, grip, target, charge } }: Fighter): Args['declare'] {
  const armed = kind === 'fight' && { weapon: weapon ?? undefined, grip, charge }
  return { who: id, intention: kind, target: target ?? undefined, ...armed }
}

export function declare(
  table: Table,
  t: Translator,
  fight: Fight,
  fighter: Fighter,
  character: Character,
): Action<Omit<Args['declare'], 'who'> & { arm?: string }> {
  const { intention } = fighter
  const arms = armsOf(character)
  const keyOf = ({ weapon, grip }: Arm): string => `${weapon}/${grip}`
  const armIn = (values: { arm?: string }): Arm | undefined => arms.find((arm) => keyOf(arm) === values.arm)
  const usual = usualArm(character, intention)
  const armChoices = arms.map((arm) => {
    const hasOtherWays = arms.some((other) => other !== arm && other.weapon === arm.weapon)
    const name = t(armName(arm))
    return { value: keyOf(arm), label: hasOtherWays ? `${name} (${t(`field.${arm.grip}`)})` : name }
  })
  const targets = targetsOf(table, fight, fighter)
  const aim = { value: intention.target ?? undefined, spread: true }
  const revision = {
    withdraw: () => table.send('reconsider', { who: fighter.id }),
    isAwaited: (now: Table) => now.fightOf(fighter.id)?.fighters[fighter.id]?.declared === false,
  }

  return {
    pane: 'fight',
    label: t('rdd.intention.of', { name: character.name }),
    rule: 'RDD-22',
    submit: t('rdd.declare'),
    fight: fight.id,
    revision: fighter.declared && !table.isGm ? revision : undefined,
    fields: (values) => [
      field.choice('intention', t('rdd.intention'), choicesOf(t, 'rdd.intention', intentionKinds), {
        value: intention.kind,
      }),
      values.intention === 'move' &&
        field.choice('target', t('rdd.closeIn'), targets, { ...aim, none: t('rdd.nobody') }),
      ...(values.intention === 'fight'
        ? [
            field.choice('arm', t('weapon.unnamed'), armChoices, { value: usual && keyOf(usual) }),
            field.choice('target', t('rdd.target'), withinReach(t, targets, fight, fighter, armIn(values)), aim),
            fight.round === 1 &&
              armIn(values)?.mode === 'melee' &&
              field.flag('charge', t('modifier.charge'), { hint: t('rdd.charge.help'), value: intention.charge }),
          ]
        : []),
    ],
    command({ arm, ...values }, send) {
      const { weapon, grip } = armIn({ arm }) ?? {}
      return send('declare', { who: fighter.id, ...values, weapon, grip })
    },
  }
}
