import type { RuleGrid } from '../../../engine/formats/paper.ts'
import { signed } from '../../../engine/words/translate.ts'
import { DECISIVE } from '../fight/state.ts'
import { word } from '../words.ts'
import { table, words } from './cells.ts'

export function struggleTables(): RuleGrid[] {
  const possession = [
    words('paper.possession.entity', 'paper.possession.entityRolls'),
    words('paper.possession.victim', 'paper.possession.victimRolls'),
    words('paper.possession.defence', 'paper.possession.defenceFails'),
    [signed(DECISIVE), word('event.possessed')],
    [signed(-DECISIVE), word('event.conjured')],
  ]
  const grapple = [
    words('roll.grapple', 'paper.grapple.attack'),
    [word('paper.grapple.points', { count: 1 }), word('paper.grapple.gripped')],
    [word('paper.grapple.points', { count: DECISIVE }), word('paper.grapple.held')],
    words('paper.grapple.throw', 'paper.grapple.thrown'),
    words('paper.grapple.choke', 'paper.grapple.choked'),
  ]
  return [table('RDD-75', 'possession', possession), table('RDD-76', 'grapple', grapple)]
}
