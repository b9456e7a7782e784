import type { ReactNode } from 'react'
import type { LeftOut } from '../../table/adventure/reading/pictures.ts'
import type { Adventure } from '../../table/adventure/reading/read.ts'
import type { Survey } from '../../table/adventure/survey.ts'
import { type OutlineItem, outlineOf } from '../../table/story/page.ts'
import { Block, Fold } from '../parts/layout.tsx'
import { useT } from './words.ts'

export interface Reading {
  adventure: Adventure
  survey: Survey
  leftOut: LeftOut[]
}

/** A vault may hold thousands of files. */
const mostListed = 100

function Titles({ items }: { items: OutlineItem<{ id: string; title: string }>[] }): ReactNode {
  return (
    <ul>
      {items.map(({ page, children }) => (
        <li key={page.id}>
          {page.title}
          {children.length > 0 && <Titles items={children} />}
        </li>
      ))}
    </ul>
  )
}

function Names({ title, names }: { title: string; names: readonly string[] }): ReactNode {
  if (names.length === 0) return <p className="hint">{title}</p>
  const listed = [...new Set(names)]
  return (
    <Fold title={title} open={listed.length <= 6}>
      <p>{[...listed.slice(0, mostListed), ...(listed.length > mostListed ? ['…'] : [])].join(' · ')}</p>
    </Fold>
  )
}

function Remarks({ title, remarks }: { title: string; remarks: readonly { name: string; why: string }[] }): ReactNode {
  const t = useT()
  if (remarks.length === 0) return null
  return (
    <Block title={title}>
      <ul className="plain-list">
        {remarks.slice(0, mostListed).map(({ name, why }) => (
          <li key={name}>
            <b>{name}</b> — {why}
          </li>
        ))}
        {remarks.length > mostListed && <li>{t('import.more', { count: remarks.length - mostListed })}</li>}
      </ul>
    </Block>
  )
}

export function Preview({ adventure, survey, leftOut }: Reading): ReactNode {
  const t = useT()
  const { pages, pictures, content } = adventure
  const entries = Object.values(content).flatMap((list) => Object.entries(list))
  const names = {
    checks: survey.checks.map(({ text }) => text),
    characters: survey.characters.map(({ name }) => name),
    pictures: pictures.map(({ name }) => name),
    entries: entries.map(([id, { entry }]) => entry?.name ?? id),
  }
  const kinds = ['checks', 'characters', 'pictures', ...(entries.length > 0 ? ['entries' as const] : [])] as const
  return (
    <>
      <div className="import-preview">
        <Block title={t('adventure.pages', { count: pages.length })} className="titles">
          <Titles
            items={outlineOf(pages.map((page, rank) => ({ ...page, id: page.key, order: page.order ?? rank })))}
          />
        </Block>
        <div>
          {kinds.map((kind) => (
            <Names key={kind} title={t(`adventure.${kind}`, { count: names[kind].length })} names={names[kind]} />
          ))}
        </div>
      </div>
      <Remarks
        title={t('adventure.unresolved')}
        remarks={survey.unresolved.map(({ kind, name, page }) => ({ name, why: t(`unresolved.${kind}`, { page }) }))}
      />
      <Remarks title={t('adventure.leftOut')} remarks={leftOut.map(({ name, reason }) => ({ name, why: t(reason) }))} />
    </>
  )
}
