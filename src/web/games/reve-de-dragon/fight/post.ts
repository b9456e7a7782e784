import { figure } from '../../../../engine/words/translate.ts'
import { armName, armsOf, declaredArm } from '../../../../games/reve-de-dragon/fight/arms.ts'
import { intentionKinds } from '../../../../games/reve-de-dragon/fight/state.ts'
import { stands } from '../../../core/people.ts'
import type { PostRules } from '../../../core/screens.ts'
import type { Types } from '../table.ts'
import { intentionText, targetsOf } from './intention.ts'

export const post: PostRules<Types> = {
  notes(table, t, fight, who) {
    const fighter = fight.fighters[who]
    if (!fighter || !stands(table, fighter)) return [fighter?.fled && t('field.fled')]
    const { apart, round } = fighter
    const isKnown = table.character(who) !== undefined || fight.phase !== 'intentions'
    return [
      isKnown && !round.cancelled && intentionText(table, t, fighter),
      apart && t('field.apart'),
      round.initiative !== null && t('rdd.initiative', { value: round.initiative }),
    ]
  },

  turn(table, t, fight, character) {
    const fighter = fight.fighters[character.id]
    if (!fighter || fighter.fled || table.characterView(character.id)?.look.state !== 'up') return undefined
    const intention = intentionText(table, t, fighter)
    if (fight.phase !== 'intentions') {
      if (fight.turn !== character.id) return undefined
      const isAttack = declaredArm(character, fighter.intention) !== undefined
      return {
        options: [intention, t('rdd.post.pass')],
        details: [isAttack && t('rdd.post.difficulty', { usual: figure(fighter.difficulty) })],
      }
    }
    if (fighter.declared) return undefined
    const enemies = targetsOf(table, fight, fighter).filter(({ value }) => fight.fighters[value]?.side !== fighter.side)
    const isDreamer = character.kind === 'person' && character.highDreamer
    const arms = new Set(armsOf(character).map((arm) => t(armName(arm))))
    return {
      options: [
        ...[...arms].map((how) => enemies.length > 0 && t('ui.post.attack', { how })),
        ...intentionKinds.map(
          (kind) => kind !== 'fight' && (kind !== 'magic' || isDreamer) && t(`rdd.intention.${kind}`),
        ),
      ],
      details: [
        enemies.length > 0 && t('ui.post.targets', { names: enemies.map(({ label }) => label).join(', ') }),
        t('ui.post.default', { plan: intention }),
      ],
    }
  },
}
