import type { ReactNode } from 'react'
import { money } from '../../engine/rules/goods.ts'
import type { Character } from '../../engine/state.ts'
import { publicSight } from '../../table/campaign/seats.ts'
import { sheetText } from '../../table/narration/post.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { useRules } from '../core/rules.ts'
import { useTable } from '../core/table.ts'
import { useT, word } from '../words.ts'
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
