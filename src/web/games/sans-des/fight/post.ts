import { signed } from '../../../../engine/words/translate.ts'
import { spells } from '../../../../games/sans-des/content/spells.ts'
import { belongingLabel } from '../../../../games/sans-des/gear/gear.ts'
import { isStanding } from '../../../../games/sans-des/health/vitals.ts'
import { isAffordable, spellsKnown } from '../../../../games/sans-des/magic/spells.ts'
import { canRun } from '../../../../games/sans-des/sheet/profile.ts'
import type { PostRules } from '../../../core/screens.ts'
import { enemiesSeen, isOut, lineupSeen, type Types } from '../table.ts'
import { planLabel, planOf } from './declare.tsx'

export const post: PostRules<Types> = {
  notes(table, t, fight, who) {
    const [fighter, seen] = [fight.fighters[who], table.characterView(who)]
    if (!fighter || !seen || isOut(seen.look)) return []
    const self = lineupSeen(table, fight).find(({ character }) => character.id === who)
    return [
      t({ list: seen.look.gear }),
      self && `${t('score.speed')} ${self.speed}`,
      self && fighter.declared && fighter.intention && t(planLabel(table, self, fighter.intention)),
      fighter.modifier !== 0 && t('san.modifier.short', { modifier: signed(fighter.modifier) }),
    ]
  },

  turn(table, t, fight, character) {
    const lineup = lineupSeen(table, fight)
    const self = lineup.find((each) => each.character.id === character.id)
    if (!self || self.fighter.declared || !isStanding(character)) return undefined
    const enemies = enemiesSeen(table, fight, character.id).map(({ name }) => name)
    const arms = self.arms.map(
      ({ belonging, entry }) => `${t(belongingLabel(table, belonging))} ${signed(entry.bonus)}`,
    )
    const castings = spellsKnown(table, character)
      .filter(isAffordable)
      .map(({ id, least, most }) =>
        t('san.post.spell', { spell: spells.label(table, id), least, most, isFixed: least === most }),
      )
    const plan = planOf(table, fight, self, lineup)
    return {
      options: [
        ...arms.map((how) => enemies.length > 0 && t('ui.post.attack', { how })),
        ...castings,
        canRun(self) && t('san.action.flee'),
        t('san.action.other'),
      ],
      details: [
        enemies.length > 0 && t('ui.post.targets', { names: enemies.join(', ') }),
        plan && t('ui.post.default', { plan: planLabel(table, self, plan) }),
      ],
    }
  },
}
