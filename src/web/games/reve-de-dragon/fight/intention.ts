import type { Id } from '../../../../engine/state.ts'
import { type Arm, armName, armsOf, declaredArm, fists, usualArm } from '../../../../games/reve-de-dragon/fight/arms.ts'
import { canReach } from '../../../../games/reve-de-dragon/fight/intentions.ts'
import {
  DECISIVE,
  type Fight,
  type Fighter,
  type IntentionKind,
  intentionKinds,
} from '../../../../games/reve-de-dragon/fight/state.ts'
import {
  holdOf,
  knowsGrappling,
  possessionOf,
  possessionSkill,
  restraintOn,
} from '../../../../games/reve-de-dragon/fight/struggles/struggles.ts'
import { isEntity } from '../../../../games/reve-de-dragon/sheet/body.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { type Choice, field } from '../../../core/forms/fields.ts'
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

/** The kinds that this character could ever declare just now, whatever a struggle forbids. */
export function kindsOpenTo(table: Table, fight: Fight, character: Character): IntentionKind[] {
  const isOpen: Partial<Record<IntentionKind, boolean>> = {
    fight: armsOf(character).length > 0,
    grapple: knowsGrappling(character) || holdOf(fight, character.id) !== undefined,
    possess: table.isGm && possessionSkill(character) !== undefined,
    conjure: possessionOf(fight, character.id)?.victim === character.id,
  }
  return [...intentionKinds.filter((kind) => kind !== 'none' && (isOpen[kind] ?? true)), 'none']
}

/** RDD-75, RDD-76: where a fighter stands in a struggle, or else that they have fled. */
export function standingText(t: Translator, fight: Fight, { id, fled }: Fighter): string[] {
  const count = (fight.possessions[id] ?? possessionOf(fight, id))?.count
  if (fled) return [t(count === DECISIVE ? 'rdd.inHost' : count === -DECISIVE ? 'event.conjured' : 'field.fled')]
  const points = fight.holds[id]?.points
  return [
    ...(count === undefined || fight.possessions[id] ? [] : [t('event.countMoved', { count })]),
    ...(points === undefined ? [] : [t('rdd.grip', { points })]),
  ]
}

/** Disables those who cannot be grappled, or possessed, by this fighter. */
function preyOf(
  table: Table,
  t: Translator,
  fight: Fight,
  fighter: Fighter,
  kind: 'grapple' | 'possess',
): Choice<Id>[] {
  const struggleOf = kind === 'grapple' ? holdOf : possessionOf
  const own = struggleOf(fight, fighter.id)
  const whyNot = (id: Id): string | false => {
    const [other, sheet, theirs] = [fight.fighters[id], table.character(id), struggleOf(fight, id)]
    if (theirs !== own && (theirs || kind === 'grapple')) return t('rdd.why.struggle')
    if (kind === 'grapple') return other !== undefined && !stands(table, other) && t('rdd.why.unable')
    return sheet !== undefined && (sheet.possessed || isEntity(sheet)) && t('rdd.why.noPrey')
  }
  return withinReach(t, targetsOf(table, fight, fighter), fight, fighter, fists).map((target) => ({
    ...target,
    disabled: whyNot(target.value) || target.disabled,
  }))
}

export function intentionText(table: Table, t: Translator, { id, intention }: Fighter): string {
  const character = table.character(id)
  const arm = character && declaredArm(character, intention)
  const target = table.characterView(intention.target)?.name
  if (intention.kind === 'move' && target) return t('rdd.intent.closeIn', { target })
  const { kind } = intention
  if (target && (kind === 'grapple' || kind === 'possess' || kind === 'conjure')) {
    const isBreaking = kind === 'grapple' && table.fightOf(id)?.holds[intention.target ?? '']?.victim === id
    return t('rdd.intent.struggle', { kind: isBreaking ? 'break' : kind, target })
  }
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
  const whyNot = (kind: IntentionKind, arm?: Arm): string | undefined =>
    restraintOn(fight, fighter.id, kind, arm) && t('rdd.why.struggle')
  const kindChoices = kindsOpenTo(table, fight, character).map((kind) => ({
    value: kind,
    label: t(`rdd.intention.${kind}`),
    disabled: whyNot(kind),
  }))
  const armChoices = arms.map((arm) => {
    const hasOtherWays = arms.some((other) => other !== arm && other.weapon === arm.weapon)
    const name = t(armName(arm))
    return {
      value: keyOf(arm),
      label: hasOtherWays ? `${name} (${t(`field.${arm.grip}`)})` : name,
      disabled: whyNot('fight', arm),
    }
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
      field.choice('intention', t('rdd.intention'), kindChoices, {
        value: intention.kind,
      }),
      values.intention === 'move' &&
        field.choice('target', t('rdd.closeIn'), targets, { ...aim, none: t('rdd.nobody') }),
      (values.intention === 'grapple' || values.intention === 'possess') &&
        field.choice('target', t('rdd.target'), preyOf(table, t, fight, fighter, values.intention), aim),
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
