import { figure } from '../../../../engine/words/translate.ts'
import { destinyOf } from '../../../../games/terres-indecises/checks/destiny.ts'
import { spells } from '../../../../games/terres-indecises/content/magic.ts'
import { armsOf, attackCost, fists, isBeast } from '../../../../games/terres-indecises/gear/arms.ts'
import { isConscious } from '../../../../games/terres-indecises/sheet/sheet.ts'
import type { PostRules } from '../../../core/screens.ts'
import { isOut, type Types } from '../table.ts'
import { armName } from './attack.tsx'
import { otherActions } from './other-actions.tsx'

export const post: PostRules<Types> = {
  notes(table, t, fight, who) {
    const [fighter, seen] = [fight.fighters[who], table.characterView(who)]
    if (!fighter || !seen || isOut(seen.look)) return []
    return [
      seen.look.wielded && t(seen.look.wielded),
      fighter.initiative !== null && `${t('field.initiative')} ${figure(fighter.initiative)}`,
      table.character(who) && t('ind.actionPoints', { count: fighter.actionPoints }),
    ]
  },

  turn(table, t, fight, character) {
    const fighter = fight.fighters[character.id]
    if (!fighter || fight.active !== character.id) return undefined
    // IND-42, IND-43
    if (!isConscious(character)) return { options: [t('ind.vitality'), t('ind.pass')], details: [] }
    const targets = table.roster.filter(({ id, look }) => {
      const side = fight.fighters[id]?.side
      return side !== undefined && side !== fighter.side && !isOut(look)
    })
    const arms = armsOf(table, character).filter((arm) => arm !== fists || !isBeast(table, character))
    const destiny = destinyOf(table, character)
    const attacks = arms.flatMap((arm) => {
      const [count, price] = [attackCost(character, arm, false), spells.get(table, arm.spell ?? '')?.destiny ?? 0]
      if (targets.length === 0 || arm.loaded === 0 || count > fighter.actionPoints || price > destiny) return []
      const costs = [t('ind.actionPoints', { count }), ...(price > 0 ? [t('about.destiny', { count: price })] : [])]
      return `${t('ui.post.attack', { how: armName(t, arm, arms) })} — ${costs.join(', ')}`
    })
    const others = otherActions(table, t, character)
      .filter(({ disabled }) => !disabled)
      .map(({ id, label, help }) => (id === 'cast' ? `${label} — ${help}` : label))
    const points = [t('ind.actionPoints', { count: fighter.actionPoints }), t('about.destiny', { count: destiny })]
    return {
      options: [...attacks, ...others, t('ind.pass')],
      details: [
        attacks.length > 0 && t('ui.post.targets', { names: targets.map(({ name }) => name).join(', ') }),
        t('ind.post', { points: points.join(', ') }),
      ],
    }
  },
}
