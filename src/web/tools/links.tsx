import './links.css'
import type { ReactNode } from 'react'
import { useT, wordFor } from './words.ts'

export const tools = ['check', 'create', 'rules', 'paper'] as const
export type Tool = (typeof tools)[number]

export function ToolLink({ to, name, isCurrent }: { to: string; name: string; isCurrent?: boolean }): ReactNode {
  const t = useT()
  return (
    <a className="tools-link" href={`#/${to}`} aria-current={isCurrent ? 'page' : undefined}>
      {t(wordFor('ui.tool', name))}
    </a>
  )
}

/** What a game offers with no campaign. */
export function ToolLinks({ game, current }: { game: string; current?: Tool }): ReactNode {
  return tools.map((tool) => (
    <ToolLink key={tool} to={`tools/${game}/${tool}`} name={tool} isCurrent={tool === current} />
  ))
}
