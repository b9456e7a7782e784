import type { ReactNode } from 'react'
import type { Grid } from '../../../../engine/formats/paper.ts'
import { money } from '../../../../engine/rules/goods.ts'
import type { Character } from '../../../../engine/state.ts'
import { publicSight } from '../../../../table/campaign/seats/seats.ts'
import { sheetText } from '../../../../table/narration/post.ts'
import { useNeeded } from '../../../core/browser/loading.ts'
import { withWords } from '../../../core/more-words.tsx'
import { useRules } from '../../../core/rules.ts'
import { useTable } from '../../../core/table.ts'
import { useT, word } from '../../../words.ts'
import { CopyBox } from '../../recap/copy-box.tsx'

/** The tables of a paper sheet, and the purse. Nothing while they are loading. */
export function useGrids(character: Character): Grid[] | undefined {
  const table = useTable()
  const game = useRules()
  const paper = useNeeded('', async () => game.paper())
  const purse = character.purse
    ? [{ title: word('common.purse'), rows: [[money(game.goods.coins, character.purse)]] }]
    : []
  return paper && [...paper.sheet(character, { ...table, isGm: false }), ...purse]
}

function Text({ character }: { character: Character }): ReactNode {
  const t = useT()
  const grids = useGrids(character)
  return (
    <CopyBox title={character.name} textIn={grids && ((format) => sheetText(t, character.name, grids, format))}>
      {publicSight(character) !== 'open' && <p className="toned dire">{t('ui.recap.secretSheet')}</p>}
    </CopyBox>
  )
}

export const SheetText = withWords(Text)
