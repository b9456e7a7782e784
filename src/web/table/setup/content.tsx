import { Copy, Plus, RotateCcw, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { own } from '../../../engine/data.ts'
import { type JsonSchema, jsonSchemaOf } from '../../../engine/json-schema.ts'
import type { ContentEntry, ContentList } from '../../../engine/rules/content.ts'
import { matches } from '../../../engine/words/text.ts'
import { listsOf } from '../../../table/campaign/lists/lists.ts'
import { at } from '../../../table/journal/changes.ts'
import { useTable } from '../../core/table.ts'
import { capitalised } from '../../core/text.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog, useOpen } from '../../parts/dialog.tsx'
import { Select, TextInput } from '../../parts/forms/inputs.tsx'
import { SchemaDialog } from '../../parts/forms/schema-form.tsx'
import { Chip } from '../../parts/layout.tsx'
import { RuleLink } from '../../parts/rule.tsx'
import { type Key, type Translator, useT, wordFor } from '../../words.ts'
import { ContentFiles } from './content-files.tsx'

/** Without an id, it adds an entry. */
function EntryForm({
  list,
  id,
  entry,
}: {
  list: ContentList
  id?: string
  entry?: ContentEntry | undefined
}): ReactNode {
  const t = useT()
  const table = useTable()
  const { kind } = list
  return (
    <SchemaDialog
      title={id ? t(list.label(table, id)) : t('ui.content.new', { list: t(wordFor('content', kind)) })}
      aside={<RuleLink rule={list.rule} />}
      schema={list.schema}
      prefix={`content.${kind}`}
      value={entry}
      usualName={id && t(list.label(table, id))}
      onSave={(entry) => table.send('setContent', { kind, id, entry: { ...entry } })}
    />
  )
}

const maxFigures = 5

/** The first figures of an entry, so that a list can be read without opening each line. */
function gistOf(t: Translator, { kind }: ContentList, { properties = {} }: JsonSchema, entry: object): string {
  return Object.entries(properties)
    .flatMap(([key, { label = `content.${kind}.${key}`, opaque, duration }]) => {
      const value = at(entry, [key])
      const isTold = typeof value === 'number' && value !== 0 && !opaque && !duration
      // A label's brackets may say how to fill the field in.
      return isTold
        ? `${capitalised(t({ key: label }).replace(/ \(.*:.*/, ''))}\u00a0${t('value.number', { value })}`
        : []
    })
    .slice(0, maxFigures)
    .join(' · ')
}

function Line({ list, jsonSchema, id }: { list: ContentList; jsonSchema: JsonSchema; id: string }): ReactNode {
  const t = useT()
  const table = useTable()
  const open = useOpen()
  const { kind } = list
  const name = t(list.label(table, id))
  const entry = list.get(table, id)
  const change = own(own(table.content, kind) ?? {}, id)
  const isBuiltIn = own(list.entries, id) !== undefined
  const button = (Icon: typeof Copy, key: Key, onClick: () => unknown): ReactNode => (
    <Button look="quiet" small icon={Icon} label={t(key, { name })} onClick={onClick} />
  )
  return (
    <li>
      <Button
        look="quiet"
        className="grows"
        disabled={change?.retired}
        onClick={() => open(<EntryForm list={list} id={id} entry={entry} />)}
      >
        {name}
      </Button>
      <small className="gist">{entry && gistOf(t, list, jsonSchema, entry)}</small>
      {change && (
        <Chip>{t(change.retired ? 'ui.content.retired' : isBuiltIn ? 'ui.content.changed' : 'ui.content.yours')}</Chip>
      )}
      {change &&
        (isBuiltIn || change.retired) &&
        button(RotateCcw, 'ui.content.restore', () => table.send('restoreContent', { kind, id }))}
      {!list.fixed &&
        button(Copy, 'ui.content.copy', () =>
          open(<EntryForm list={list} entry={{ ...entry, name: t('ui.content.copyOf', { name }) }} />),
        )}
      {!list.fixed &&
        !change?.retired &&
        button(Trash2, 'ui.removeNamed', () => table.send('retireContent', { kind, id }))}
    </li>
  )
}

/** The campaign's lists and tables. A game's screen may open it on one of them. */
export function ContentLists({ kind: wanted }: { kind?: string }): ReactNode {
  const t = useT()
  const table = useTable()
  const open = useOpen()
  const lists = listsOf(table.game)
  const [kind, setKind] = useState(wanted ?? lists[0]?.kind)
  const [typed, setTyped] = useState('')
  const list = lists.find((each) => each.kind === kind)
  if (!list) return null
  const jsonSchema = jsonSchemaOf(list.schema)
  const ids = Object.keys({ ...list.entries, ...own(table.content, list.kind) })
  const add = (
    <Button look="primary" icon={Plus} onClick={() => open(<EntryForm list={list} />)}>
      {t('ui.add')}
    </Button>
  )
  return (
    <Dialog wide title={t('ui.content')} aside={<RuleLink rule={list.rule} />} footer={!list.fixed && add}>
      <div className="fields">
        <Select
          label={t('ui.content.list')}
          options={lists.map(({ kind }) => ({ value: kind, label: t(wordFor('content', kind)) }))}
          value={kind}
          onChange={setKind}
        />
        <TextInput label={t('ui.content.filter')} value={typed} onChange={setTyped} />
      </div>
      <p className="hint">
        {list.standIn && <Chip tone="bad">{t('ui.origin.ruling')}</Chip>} {t(wordFor('content', `${kind}.help`))}
      </p>
      <ContentFiles list={list} />
      {ids.length === 0 && <p className="hint">{t('ui.content.empty')}</p>}
      <ul className="lines tight">
        {ids.map(
          (id) =>
            matches(t(list.label(table, id)), typed) && <Line key={id} list={list} jsonSchema={jsonSchema} id={id} />,
        )}
      </ul>
    </Dialog>
  )
}
