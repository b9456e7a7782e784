import { Library, Shuffle } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { secureDice } from '../../../dice/rolling/sources.ts'
import type { Improvisation } from '../../../engine/game.ts'
import { pick } from '../../../engine/rules/creation.ts'
import { tableLists } from '../../../table/campaign/lists/lists.ts'
import { useNeeded } from '../../core/browser/loading.ts'
import { useRemembered } from '../../core/browser/storage.ts'
import { MoreWords } from '../../core/more-words.tsx'
import { notify } from '../../core/notices.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog, useClose } from '../../parts/dialog.tsx'
import { Block } from '../../parts/layout.tsx'
import { bringOn, drawPassersBy } from './passers-by.ts'
import { useT, words } from './words.ts'

function People({ from }: { from: Improvisation }): ReactNode {
  const t = useT()
  const table = useTable()
  const close = useClose()
  const [people, setPeople] = useState(() => drawPassersBy(table, from, 3))
  const others = (
    <Button small look="quiet" icon={Shuffle} onClick={() => setPeople(drawPassersBy(table, from, 3))}>
      {t('improvise.others')}
    </Button>
  )
  return (
    <Block title={t('improvise.people')} aside={others}>
      <ul className="lines">
        {people.map((person) => (
          <li key={person.name}>
            <span>
              <b>{person.name}</b> <small>{person.tagline}</small>
            </span>
            <Button
              small
              label={t('improvise.bringOn.label', { name: person.name })}
              onClick={async () => (await bringOn(table, person)) && close()}
            >
              {t('improvise.bringOn')}
            </Button>
          </li>
        ))}
      </ul>
    </Block>
  )
}

/** The last draw is kept, since the GM closes the dialog to play it. */
function Encounters({ id, name, rows }: { id: string } & Improvisation['encounters'][string]): ReactNode {
  const t = useT()
  const [drawn, setDrawn] = useRemembered(`improvised.${useTable().place}.${id}`, -1)
  const others = [...rows.keys()].filter((at) => at !== drawn)
  const button = (
    <Button
      small
      icon={Shuffle}
      label={t('improvise.draw.label', { table: name })}
      onClick={() => setDrawn(pick(secureDice, others))}
    >
      {t('improvise.draw')}
    </Button>
  )
  return (
    <Block title={name} aside={button}>
      <p aria-live="polite">{rows[drawn]}</p>
    </Block>
  )
}

function Draws({ from }: { from: Improvisation }): ReactNode {
  const t = useT()
  const { game, content, send } = useTable()
  const { tables } = tableLists(game)
  const encounters = Object.entries(from.encounters)
  const uncopied = encounters.filter(([id]) => !tables.get({ content }, id))

  async function copy(): Promise<void> {
    const entries = uncopied.map(([id, { name, rows }]) => [
      id,
      { entry: { name, rows: rows.map((text) => ({ text })) } },
    ])
    // Worded here, since the notice outlasts this dialog and its words.
    if (await send('importContent', { content: { [tables.kind]: Object.fromEntries(entries) } }))
      notify({ text: t('improvise.copied') })
  }

  const footer = uncopied.length > 0 && (
    <Button look="quiet" icon={Library} onClick={copy}>
      {t('improvise.copy')}
    </Button>
  )
  return (
    <Dialog title={t('ui.improvise')} footer={footer}>
      <p className="hint">{t('improvise.help')}</p>
      <People from={from} />
      {encounters.map(([id, table]) => (
        <Encounters key={id} id={id} {...table} />
      ))}
    </Dialog>
  )
}

export function Improvise(): ReactNode {
  const { language } = useT()
  const { game } = useTable()
  const value = useNeeded(language, async () => game.improvisation?.(language))
  return <MoreWords words={words}>{value && <Draws from={value} />}</MoreWords>
}
