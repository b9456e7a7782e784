import type { ReactNode } from 'react'
import { isSame } from '../../engine/data.ts'
import type { ContentList } from '../../engine/rules/content.ts'
import type { Character, Id } from '../../engine/state.ts'
import type { StatBlockReader } from '../../table/stat-blocks/reader.ts'
import { useTable } from '../core/table.ts'
import { Dialog } from '../parts/dialog.tsx'
import { ResumedDraft, useDraft } from '../parts/forms/draft.tsx'
import { sheetNamed, TextAndSheet, WithReader } from './text-and-sheet.tsx'
import { useT } from './words.ts'

interface FormProps {
  reader: StatBlockReader
  /** Tells its draft from any other's. */
  subject: string
  before: Character
  /** The list that it is an entry of, if any. */
  list?: ContentList
  save(after: Character, entry: object | undefined): Promise<boolean>
}

function Form({ reader, subject, before, list, save }: FormProps): ReactNode {
  const t = useT()
  const { language } = t
  const draft = useDraft<string>(`${useTable().place}.statBlock.${subject}`)
  const printed = before.figureless ? '' : reader.print(before, language)
  const text = draft.value ?? printed
  const { character: read, warnings } = before.figureless
    ? reader.read(text, language, before.name)
    : reader.edit(before, text, language)
  // Someone who was only a name keeps it, whatever the block calls them.
  const character = read && before.figureless ? { ...read, name: before.name } : read
  const listed = list && character && reader.entry(list, character, language)

  async function submit(): Promise<boolean> {
    const isDone = character !== undefined && (await save(character, listed?.entry))
    if (isDone) draft.keep(undefined)
    return isDone
  }

  return (
    <Dialog
      wide
      title={t('block.edit', { name: before.name })}
      submit={t('block.save')}
      disabled={
        character ? (isSame(character, before) ? t('block.unchanged') : listed && !listed.entry) : t('block.lacks')
      }
      onSubmit={submit}
    >
      <ResumedDraft draft={draft} />
      <TextAndSheet
        reader={reader}
        text={text}
        onChange={(typed) => draft.keep(typed === printed ? undefined : typed)}
        block={{ character, warnings: [...(listed?.warnings ?? []), ...warnings] }}
      />
      {!list && !before.figureless && <p className="hint">{t('block.kept')}</p>}
    </Dialog>
  )
}

/** Gives a character figures, or changes those that they have. */
export function EditStatBlock({ who }: { who: Id }): ReactNode {
  const { character, send } = useTable()
  const before = character(who)
  if (!before) return null

  async function save({ id: _, name, ...sheet }: Character): Promise<boolean> {
    const { id: _id, name: oldName, figureless, ...oldSheet } = before as Character
    const isSet = (!figureless && isSame(sheet, oldSheet)) || (await send('setFigures', { who, sheet }))
    if (!isSet || name === oldName) return isSet
    return send('editCharacter', { who, edits: [{ path: ['name'], value: name }] })
  }

  return <WithReader>{(reader) => <Form reader={reader} subject={who} before={before} save={save} />}</WithReader>
}

/** Changes a template, or a creature of the game's lists. */
export function EntryStatBlock({ list, id }: { list: ContentList; id: Id }): ReactNode {
  const t = useT()
  const table = useTable()
  const { kind } = list
  const entry = list.get(table, id)
  const before = sheetNamed(table, entry && list.sheetOf?.(entry), t(list.label(table, id)))
  if (!before) return null

  // One of the game's own keeps its name in each language, unless it is given another.
  const save = ({ name }: Character, changed: object | undefined): Promise<boolean> =>
    table.send('setContent', { kind, id, entry: { ...changed, name: name === before.name ? entry?.name : name } })

  return (
    <WithReader>
      {(reader) => <Form reader={reader} subject={`${kind}.${id}`} list={list} before={before} save={save} />}
    </WithReader>
  )
}
