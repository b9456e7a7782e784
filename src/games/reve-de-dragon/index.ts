import type { Game } from '../../engine/game.ts'
import { basics } from './basics.ts'
import { quickCheck } from './checks/quick-check.ts'
import { commands } from './commands/index.ts'
import { creation } from './creation/creation.ts'
import { fightRules } from './fight/round.ts'
import { tactics } from './fight/tactics.ts'
import { goods } from './gear/goods.ts'
import { beginDay } from './time/days.ts'
import { timeline } from './time/timeline.ts'
import { type ReveDeDragon, worldSchema } from './types.ts'

export const game: Game<ReveDeDragon> = {
  ...basics,
  world: { schema: worldSchema, settle: beginDay },
  creation,
  tactics,
  goods,
  fight: fightRules,
  time: { ...basics.time, ...timeline },
  commands,
  quickCheck,
  knownIds: {
    noSuchItem: { onSheet: ['items'] },
    noSuchWeapon: { onSheet: ['weapons'] },
    unknownMark: { onSheet: ['marks'] },
    unknownSign: { onSheet: ['signs'] },
    unknownPotion: { onSheet: ['potions'] },
    unknownSkill: { onSheet: ['skills', 'ownSkills'], list: 'skill' },
    unknownSpell: { onSheet: ['spells'] },
    unknownTask: { onSheet: ['tasks'] },
  },
}
