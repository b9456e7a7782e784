import { type ReactNode, useState } from 'react'
import type { Character } from '../../../engine/state.ts'
import { folded } from '../../../engine/words/text.ts'
import { templateOf } from '../../../table/campaign/lists/foes.ts'
import { tableLists } from '../../../table/campaign/lists/lists.ts'
import { entryChoices } from '../../core/forms/fields.ts'
import { notify } from '../../core/notices.ts'
import { useRules } from '../../core/rules.ts'
import { useTable } from '../../core/table.ts'
import { Dialog } from '../../parts/dialog.tsx'
import { Flag, TextInput } from '../../parts/forms/inputs.tsx'
import { useT, word } from '../../words.ts'

/** It proposes a name that is free. Under that of another template, it replaces it: that is how one is changed. */
export function SaveTemplate({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useTable()
  const game = useRules()
  const templates = entryChoices(t, table, tableLists(game).templates)
  const idOf = (name: string): string | undefined =>
    templates.find(({ label }) => folded(label) === folded(name.trim()))?.value

  function freeName(): string {
    const plain = character.name.replace(/ \d+$/, '')
    let name = plain
    for (let number = 1; idOf(name); number++) name = t('ui.template.variant', { name: plain, number })
    return name
  }

  const [name, setName] = useState(freeName)
  const [isRested, setRested] = useState(true)
  const id = idOf(name)
  const goods = game.goods.carried(character, table).filter(({ count }) => count > 0)

  async function save(): Promise<boolean> {
    const entry = { name, sheet: templateOf(game, character, isRested) }
    const isSaved = await table.send('setContent', { kind: 'template', id, entry })
    if (isSaved) notify(word('ui.character.templateSaved', { name }))
    return isSaved
  }

  return (
    <Dialog
      title={t('ui.character.template')}
      submit={id ? t('ui.template.replace') : t('ui.save')}
      disabled={name.trim() === ''}
      onSubmit={save}
    >
      <TextInput first label={t('ui.name')} maxLength={80} value={name} onChange={setName} />
      {id && <p className="toned dire">{t('ui.template.taken', { name })}</p>}
      <Flag label={t('ui.template.rested')} value={isRested} onChange={setRested} />
      <p className="hint">
        {t('ui.template.goods', { count: goods.length, goods: goods.map(({ label }) => t(label)).join(', ') })}
      </p>
    </Dialog>
  )
}
