import type { ContentList } from '../../engine/content.ts'
import { ailmentList } from './ailments.ts'
import { armourList, weaponList } from './armoury.ts'
import { creatureList, entityList } from './bestiary.ts'
import { encounterList } from './dream/encounter-table.ts'
import { markLists } from './dream/marks.ts'
import { spellList } from './dream/spells.ts'
import { skillList } from './own-skills.ts'
import { performanceList, taskList } from './tasks.ts'
import { herbList, itemList, remedyList } from './wares.ts'

export const content: ContentList[] = [
  spellList,
  ...Object.values(markLists),
  encounterList,
  creatureList,
  entityList,
  ailmentList,
  remedyList,
  weaponList,
  armourList,
  herbList,
  itemList,
  taskList,
  performanceList,
  skillList,
]
