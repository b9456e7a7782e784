import { type ReactNode, useMemo } from 'react'
import { readMarkdown } from '../../table/story/markdown.ts'
import { Prose } from '../story/prose.tsx'

/** With `secret`, it is set apart under that title. */
export function Markdown({ text, secret }: { text: string; secret?: string }): ReactNode {
  const blocks = useMemo(() => readMarkdown(text), [text])
  return <Prose blocks={secret ? [{ type: 'secret', title: secret, line: 0, blocks }] : blocks} />
}
