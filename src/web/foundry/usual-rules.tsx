import { type ReactNode, useState } from 'react'
import { own } from '../../engine/data.ts'
import { useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { wordFor } from '../words.ts'
import { useT } from './words.ts'

/** Offers the settings that a table from Foundry is used to, unless the campaign has them. */
export function UsualRules(): ReactNode {
  const t = useT()
  const { game, settings, send } = useTable()
  const preset = game.foundry?.preset
  const edits = Object.entries(own(game.presets, preset) ?? {})
    .filter(([key, value]) => settings[key] !== value)
    .map(([key, value]) => ({ path: [key], value }))
  const [isOffered] = useState(edits.length > 0)
  if (!preset || !isOffered) return null
  const name = wordFor('preset', preset)
  if (edits.length === 0) return <p>{t('foundryUi.rulesTaken', { name })}</p>
  return (
    <div className="panel stack">
      <p>
        {t('foundryUi.rulesDiffer', { name })} {t(wordFor('preset', `${preset}.help`))}
      </p>
      <div className="row">
        <Button onClick={() => send('editSettings', { edits })}>{t('foundryUi.takeRules')}</Button>
      </div>
    </div>
  )
}
