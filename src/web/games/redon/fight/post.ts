import { figure } from '../../../../engine/words/translate.ts'
import { victimOf } from '../../../../games/redon/fight/actor.ts'
import { defencesLeft } from '../../../../games/redon/fight/blows/defence.ts'
import { attacksLeft } from '../../../../games/redon/fight/cadence.ts'
import type { PostRules } from '../../../core/screens.ts'
import { actorOf, isOut, type Types } from '../table.ts'
import { opponentsOf } from './attack.tsx'
import { doingOf } from './fight.tsx'
import { techniquesOf } from './techniques.ts'
import { turnActions } from './turn.tsx'

export const post: PostRules<Types> = {
  notes(table, t, fight, who) {
    const [fighter, seen] = [fight.fighters[who], table.characterView(who)]
    if (!fighter || !seen || isOut(seen.look)) return []
    if (fighter.out) return [t(`red.out.${fighter.out}`)]
    const foe = table.nameOf(fighter.foe)
    return [
      seen.look.weapon && t(seen.look.weapon),
      foe && t('red.against', { name: foe }),
      ...doingOf(table, fighter).map((label) => t(label)),
      fight.underway && fighter.initiative !== null && `${t('field.initiative')} ${figure(fighter.initiative)}`,
    ]
  },

  turn(table, t, fight, character) {
    const actor = fight.turn === character.id ? actorOf(table, character.id) : undefined
    if (!actor) return undefined
    const opponents = opponentsOf(table, t, actor)
    const targets = character.conditions.prone || victimOf(actor) ? [] : opponents
    const techniques = new Set(targets.flatMap((each) => techniquesOf(table, actor, each)).map(({ label }) => t(label)))
    const attacks = attacksLeft(table, actor, opponents[0]?.value ?? null)
    return {
      options: [
        ...[...techniques].map((how) => t('ui.post.attack', { how })),
        ...turnActions({ table, t, character }, actor, opponents).map(({ label, disabled }) => !disabled && label),
      ],
      details: [
        opponents.length > 0 && t('ui.post.targets', { names: opponents.map(({ label }) => label).join(', ') }),
        t('red.marks', { attacks, defences: Math.min(3, defencesLeft(table, actor)) }),
      ],
    }
  },
}
