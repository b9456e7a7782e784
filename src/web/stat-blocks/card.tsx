import { Ellipsis, LogIn } from 'lucide-react'
import { type ReactNode, useMemo } from 'react'
import type { Character } from '../../engine/state.ts'
import { withWords } from '../core/more-words.tsx'
import { notify } from '../core/notices.ts'
import { newNames } from '../core/people.ts'
import { useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { PasteStatBlock } from './dialogs.ts'
import { Figures, Warnings } from './figures.tsx'
import { useStatBlockReader } from './reader.ts'
import { useT, words } from './words.ts'

/** Someone of that name who waits backstage, or has no figures yet, is the one whom the block describes. */
function BringOn({ character }: { character: Character }): ReactNode {
  const t = useT()
  const { characters, roster, send } = useTable()
  const known = characters.find(({ name }) => name === character.name)
  const awaited = known && (known.hidden || known.figureless) ? known : undefined

  async function bringOn(): Promise<void> {
    const [name = character.name] = awaited ? [] : newNames({ roster }, character.name, 1)
    const { id: _, ...sheet } = character
    if (awaited?.figureless && !(await send('setFigures', { who: awaited.id, sheet }))) return
    const isDone = awaited
      ? !awaited.hidden || (await send('bringOn', { party: [awaited.id] }))
      : await send('addCharacters', { characters: [{ sheet, name }] })
    if (isDone) notify({ text: t('block.broughtOn', { name }) })
  }

  return (
    <Button small icon={LogIn} onClick={bringOn}>
      {t(known && !awaited ? 'block.bringAnother' : 'ui.bringOn')}
    </Button>
  )
}

interface CardProps {
  text: string
  /** Names a block that has no name of its own. */
  title?: string | undefined
}

function Card({ text, title }: CardProps): ReactNode {
  const t = useT()
  const open = useOpen()
  const { isGm } = useTable()
  const reader = useStatBlockReader()
  const block = useMemo(() => reader?.read(text, t.language, title), [reader, text, title, t.language])
  if (!reader || !block?.character) {
    return (
      <div className="stat-block">
        <p className="as-typed">{text}</p>
        {block && <Warnings warnings={block.warnings} />}
      </div>
    )
  }
  const { character, warnings } = block
  const buttons = isGm && (
    <>
      <BringOn character={character} />
      <Button
        small
        look="quiet"
        icon={Ellipsis}
        label={t('block.more')}
        onClick={() => open(<PasteStatBlock text={text} title={title} />)}
      />
    </>
  )
  return (
    <Figures reader={reader} character={character} buttons={buttons}>
      {warnings.length > 0 && <Warnings warnings={warnings} />}
    </Figures>
  )
}

/** A page's stat block, with what was not understood of it. */
export const StatBlockCard = withWords(Card, words)
