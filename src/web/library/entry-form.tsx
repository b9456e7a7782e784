import type { ReactNode } from 'react'
import type { ContentEntry, ContentList } from '../../engine/rules/content.ts'
import { randomId } from '../../table/campaign/ids.ts'
import { listingOf, mayWaitBackstage } from '../../table/campaign/lists/listings.ts'
import { useTable } from '../core/table.ts'
import { useDraft } from '../parts/forms/draft.tsx'
import { Flag, TextInput } from '../parts/forms/inputs.tsx'
import { SchemaDialog } from '../parts/forms/schema-dialog.tsx'
import { RuleLink } from '../parts/rule.tsx'
import { useT, wordFor } from './words.ts'

interface EntryFormProps {
  list: ContentList
  /** Without it, the form adds an entry. */
  id?: string
  /** The entry that a new one starts from. */
  copied?: string
  onSaved?(id: string): void
}

/** What stands beside an entry's figures. */
interface Texts {
  description: string
  secret: string
  apparent: string
  offered: boolean
}

export function EntryForm({ list, id, copied, onSaved }: EntryFormProps): ReactNode {
  const t = useT()
  const table = useTable()
  const { kind } = list
  const from = id ?? copied ?? ''
  const [entry, listing = {}] = [list.get(table, from), listingOf(table, kind, from)]
  const name = listing.trueName ?? t(list.label(table, from))
  const isOwn = mayWaitBackstage(list, id ?? '')
  const before: Texts = {
    description: listing.description ?? '',
    secret: listing.secret ?? '',
    apparent: (listing.trueName && entry?.name) ?? '',
    offered: id !== undefined && !listing.backstage,
  }
  const draft = useDraft<Partial<Texts>>(`${table.place}.library.${kind}.${id}.${copied}`)
  const texts = { ...before, ...draft.value }
  const bound = <Field extends keyof Texts>(field: Field) => ({
    label: t(`library.${field}`),
    hint: t(`library.${field}.help`),
    value: texts[field],
    onChange: (value: Texts[Field]) => draft.keep({ ...draft.value, [field]: value }),
  })

  async function save(typed: ContentEntry): Promise<boolean> {
    const { description, secret, offered } = texts
    // The form's name is the true one, and the entry's is what players read.
    const apparent = isOwn && typed.name ? texts.apparent.trim() : ''
    const [entry, trueName] = apparent ? [{ ...typed, name: apparent }, typed.name] : [{ ...typed }, '']
    const args = { kind, id: id ?? randomId(), entry, description, secret, trueName, offered }
    if (!(await table.send('setContent', args))) return false
    draft.keep(undefined)
    onSaved?.(args.id)
    return true
  }

  return (
    <SchemaDialog
      title={id ? name : t('library.new', { list: t(wordFor('content', kind)) })}
      aside={<RuleLink rule={list.rule} />}
      schema={list.schema}
      prefix={`content.${kind}`}
      value={entry && { ...entry, name: copied ? t('library.copyOf', { name }) : (listing.trueName ?? entry.name) }}
      usualName={id && name}
      onSave={save}
    >
      <div className="entry-texts">
        <TextInput long {...bound('description')} />
        <TextInput long {...bound('secret')} />
        {isOwn && !kind.startsWith('house') && <TextInput maxLength={80} {...bound('apparent')} />}
        {isOwn && <Flag {...bound('offered')} />}
      </div>
    </SchemaDialog>
  )
}
