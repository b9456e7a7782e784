import { figure } from '../../../../engine/words/translate.ts'
import { armName, armsOf } from '../../../../games/reve-de-dragon/fight/arms.ts'
import { holdMoves } from '../../../../games/reve-de-dragon/fight/struggles/grapple.ts'
import { restraintOn } from '../../../../games/reve-de-dragon/fight/struggles/struggles.ts'
import { stands } from '../../../core/people.ts'
import type { PostRules } from '../../../core/screens.ts'
import type { Types } from '../table.ts'
import { intentionText, kindsOpenTo, standingText, targetsOf } from './intention.ts'

export const post: PostRules<Types> = {
  notes(table, t, fight, who) {
    const fighter = fight.fighters[who]
    if (!fighter || !stands(table, fighter)) return fighter ? standingText(t, fight, fighter) : []
    const { apart, round } = fighter
    const isKnown = table.character(who) !== undefined || fight.phase !== 'intentions'
    return [
      isKnown && !round.cancelled && intentionText(table, t, fighter),
      ...standingText(t, fight, fighter),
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
      const { kind } = fighter.intention
      if (kind === 'grapple' && fight.phase === 'upkeep')
        return { options: [...holdMoves.map((move) => t(`rdd.hold.${move}`)), t('rdd.hold.keep')], details: [] }
      const isAttack = kind !== 'magic' && kind !== 'other'
      return {
        options: [intention, t('rdd.post.pass')],
        details: [isAttack && t('rdd.post.difficulty', { usual: figure(fighter.difficulty) })],
      }
    }
    if (fighter.declared) return undefined
    const enemies = targetsOf(table, fight, fighter).filter(({ value }) => fight.fighters[value]?.side !== fighter.side)
    const isDreamer = character.kind === 'person' && character.highDreamer
    const usable = armsOf(character).filter((arm) => !restraintOn(fight, character.id, 'fight', arm))
    const kinds = kindsOpenTo(table, fight, character).filter((kind) => !restraintOn(fight, character.id, kind))
    const arms = new Set(usable.map((arm) => t(armName(arm))))
    return {
      options: [
        ...[...arms].map((how) => enemies.length > 0 && t('ui.post.attack', { how })),
        ...kinds.map((kind) => kind !== 'fight' && (kind !== 'magic' || isDreamer) && t(`rdd.intention.${kind}`)),
      ],
      details: [
        enemies.length > 0 && t('ui.post.targets', { names: enemies.map(({ label }) => label).join(', ') }),
        t('ui.post.default', { plan: intention }),
      ],
    }
  },
}
