import { type ReactNode, useState } from 'react'
import type { Id, Role } from '../../engine/state.ts'
import { randomId } from '../../table/campaign/ids.ts'
import { listsOf } from '../../table/campaign/lists/lists.ts'
import type { StatBlockReader } from '../../table/stat-blocks/reader.ts'
import { notify } from '../core/notices.ts'
import { newNames } from '../core/people.ts'
import { useTable } from '../core/table.ts'
import { Dialog } from '../parts/dialog.tsx'
import { ResumedDraft, useDraft } from '../parts/forms/draft.tsx'
import { Flag, NumberInput, Select } from '../parts/forms/inputs.tsx'
import { RolePicker } from '../table/characters/role-picker.tsx'
import { wordFor } from '../words.ts'
import { TextAndSheet, WithReader } from './text-and-sheet.tsx'
import { useT } from './words.ts'

interface PasteProps {
  /** That of a page's block, and its title. */
  text?: string
  title?: string | undefined
  /** The list of foes that it goes to, if it is not to be a character. */
  kind?: string
  group?: Id | undefined
  /** The fight that they may join. */
  fight?: Id | undefined
  onSaved?(id: Id): void
}

function Form({ reader, title, group, fight, onSaved, ...given }: PasteProps & { reader: StatBlockReader }): ReactNode {
  const t = useT()
  const { game, place, roster, send } = useTable()
  const draft = useDraft<string>(`${place}.statBlock.${given.text?.slice(0, 40) ?? ''}`)
  const [kind, setKind] = useState(given.kind)
  const [role, setRole] = useState<Role>('foe')
  const [count, setCount] = useState<number | undefined>(1)
  const [chosenHidden, setHidden] = useState<boolean>()
  const [joins, setJoins] = useState(false)
  const hidden = chosenHidden ?? !(joins || role === 'player')
  const text = draft.value ?? given.text ?? ''
  const lists = listsOf(game).filter(({ sheetOf }) => sheetOf)
  const list = lists.find((each) => each.kind === kind)
  const { character, warnings } = reader.read(text, t.language, title)
  const listed = list && character && reader.entry(list, character, t.language)
  const copies = Math.min(20, Math.max(1, Math.round(count ?? 1)))

  async function save(): Promise<boolean> {
    if (!character) return false
    const { id: _, ...sheet } = character
    const names = newNames({ roster }, character.name, copies)
    const id = randomId()
    const isDone = list
      ? await send('setContent', { kind: list.kind, id, entry: { ...listed?.entry }, offered: false })
      : await send('addCharacters', {
          characters: names.map((name) => ({ sheet, name, role, hidden })),
          group,
          fight: joins ? fight : undefined,
        })
    if (!isDone) return false
    draft.keep(undefined)
    if (list) notify({ text: t('block.saved', { name: character.name, list: wordFor('content', list.kind) }) })
    if (list) onSaved?.(id)
    return true
  }

  const kinds = lists.map((each) => ({
    value: each.kind,
    label: t('block.as.entry', { list: wordFor('content', each.kind) }),
  }))
  return (
    <Dialog
      wide
      title={t('ui.add.block')}
      submit={list ? t('block.save') : t('ui.add.count', { count: copies })}
      disabled={character ? listed && !listed.entry : t('block.lacks')}
      onSubmit={save}
    >
      <ResumedDraft draft={draft} />
      <TextAndSheet
        reader={reader}
        list={list}
        text={text}
        onChange={(typed) => draft.keep(typed === (given.text ?? '') ? undefined : typed)}
        block={{ character, warnings: [...(listed?.warnings ?? []), ...warnings] }}
      />
      <div className="block-choices">
        <Select
          label={t('block.as')}
          options={[{ value: undefined, label: t('block.as.character') }, ...kinds]}
          value={kind}
          onChange={setKind}
        />
        {!list && (
          <>
            <NumberInput label={t('ui.add.copies')} min={1} max={20} value={count} onChange={setCount} />
            <RolePicker value={role} onChange={setRole} />
            <Flag label={t('ui.hidden')} value={hidden} onChange={setHidden} />
            {fight && <Flag label={t('ui.add.joins')} value={joins} onChange={setJoins} />}
          </>
        )}
      </div>
    </Dialog>
  )
}

/** Makes characters, a template or a creature from a stat block. */
export function PasteStatBlock(props: PasteProps): ReactNode {
  return <WithReader>{(reader) => <Form reader={reader} {...props} />}</WithReader>
}
