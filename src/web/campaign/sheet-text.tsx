import type { ReactNode } from 'react'
import { money } from '../../engine/goods.ts'
import { word } from '../../engine/label.ts'
import type { Character } from '../../engine/state.ts'
import { sheetText } from '../../table/post.ts'
import { publicSight } from '../../table/seats.ts'
import { useLoaded } from '../core/loading.ts'
import { useRules } from '../core/rules.ts'
import { useTable } from '../core/table.ts'
import { useT } from '../core/wording.tsx'
import { CopyBox } from './copy-box.tsx'

export function SheetText({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useTable()
  const game = useRules()
  const { value: paper } = useLoaded('', async () => game.paper())
  const purse = character.purse
    ? [{ title: word('common.purse'), rows: [[money(game.goods.coins, character.purse)]] }]
    : []
  return (
    <CopyBox
      title={character.name}
      textIn={paper && ((format) => sheetText(t, character.name, [...paper.sheet(character, table), ...purse], format))}
    >
      {publicSight(character) !== 'open' && <p className="toned dire">{t('ui.recap.secretSheet')}</p>}
    </CopyBox>
  )
}
