import type { ContentList } from '../../engine/rules/content.ts'
import { performanceList, taskList } from './checks/task-lists.ts'
import { syllableList, tarotList } from './draws/lists.ts'
import { armourList, weaponList } from './gear/arm-lists.ts'
import { bookList, containerList, gemList, vehicleList } from './gear/special-wares.ts'
import { herbList, itemList, remedyList } from './gear/wares.ts'
import { ailmentList } from './health/ailment-list.ts'
import { cellNameList } from './magic/dreamlands/cell-names.ts'
import { encounterList } from './magic/dreamlands/encounter-table.ts'
import { markLists } from './magic/marks/mark-lists.ts'
import { spellList } from './magic/spells/spells.ts'
import { meditationList } from './magic/study/methods.ts'
import { dishList, gameList, recipeList } from './pastimes/lists.ts'
import { creatureList, entityList } from './sheet/bestiary.ts'
import { skillList } from './sheet/own-skills.ts'

export const content: ContentList[] = [
  spellList,
  ...Object.values(markLists),
  encounterList,
  meditationList,
  cellNameList,
  creatureList,
  entityList,
  ailmentList,
  remedyList,
  weaponList,
  armourList,
  herbList,
  itemList,
  containerList,
  vehicleList,
  gemList,
  recipeList,
  dishList,
  gameList,
  bookList,
  taskList,
  performanceList,
  skillList,
  tarotList,
  syllableList,
]
