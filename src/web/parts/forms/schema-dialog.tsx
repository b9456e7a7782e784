import { type ReactNode, useMemo } from 'react'
import type * as z from 'zod'
import { jsonSchemaOf } from '../../../engine/json-schema.ts'
import { parse } from '../../../engine/parse.ts'
import { attempt } from '../../core/notices.ts'
import { useTable } from '../../core/table.ts'
import { capitalised } from '../../core/text.ts'
import { useT } from '../../words.ts'
import { Dialog } from '../dialog.tsx'
import { ResumedDraft, useDraft } from './draft.tsx'
import { blankOf, nameAt, Properties, type Words } from './schema-inputs.tsx'

export interface SchemaDialogProps<T> extends Words {
  title: string
  schema: z.ZodType<T>
  /** Blank if left out. */
  value?: unknown
  /** Gets a value that fits the schema. The dialog closes unless this gives `false`. */
  onSave(value: T): Promise<boolean>
  aside?: ReactNode
  footer?: ReactNode
  /** Other fields, under those of the schema. */
  children?: ReactNode
}

/** A form for any plain object, generated from its schema. */
export function SchemaDialog<T>({
  title,
  schema,
  value,
  onSave,
  aside,
  footer,
  children,
  ...words
}: SchemaDialogProps<T>): ReactNode {
  const t = useT()
  const node = useMemo(() => jsonSchemaOf(schema), [schema])
  // Named after what it started from too: a draft must not undo what has happened to the thing since.
  const draft = useDraft<unknown>(`${useTable().place}.${words.prefix}.${title}.${JSON.stringify(value)}`)
  const current = draft.value ?? value ?? blankOf(node)

  async function onSubmit(): Promise<boolean> {
    let checked: T | undefined
    const placeOf = (path: readonly string[]): { text: string } => {
      const name = nameAt(t, words, node, path)
      return { text: name && t.has(name) ? capitalised(t({ key: name })) : title }
    }
    await attempt(() => {
      checked = parse(schema, current, placeOf)
    })
    const isSaved = checked !== undefined && (await onSave(checked))
    if (isSaved) draft.keep(undefined)
    return isSaved
  }

  return (
    <Dialog wide {...{ title, aside, footer, onSubmit }} submit={t('ui.save')}>
      <ResumedDraft draft={draft} />
      <div className="fields">
        <Properties node={node} label={title} name={words.prefix} words={words} value={current} onChange={draft.keep} />
      </div>
      {children}
    </Dialog>
  )
}
