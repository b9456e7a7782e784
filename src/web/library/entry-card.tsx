import './card.css'
import { Copy, Eye, Gift, GraduationCap, IdCard, LogIn, NotebookText, Pencil, RotateCcw, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { own } from '../../engine/data.ts'
import type { ContentList } from '../../engine/rules/content.ts'
import { listingOf, mayWaitBackstage, trueLabel } from '../../table/campaign/lists/listings.ts'
import { listsOf } from '../../table/campaign/lists/lists.ts'
import { MoreWords } from '../core/more-words.tsx'
import { useNavigation } from '../core/navigation.ts'
import { useWanted } from '../core/network/use-wanted.ts'
import { hasArrived } from '../core/network/wants.ts'
import { useRules } from '../core/rules.ts'
import { useTable } from '../core/table.ts'
import { capitalised } from '../core/text.ts'
import { Button } from '../parts/button.tsx'
import { Dialog, useOpen } from '../parts/dialog.tsx'
import { ActionButton } from '../parts/forms/form.tsx'
import { Flag } from '../parts/forms/inputs.tsx'
import { Chip } from '../parts/layout.tsx'
import { onDemand } from '../parts/on-demand.ts'
import { EntryStatBlock } from '../stat-blocks/dialogs.ts'
import { PaperSheet } from '../table/dialogs.ts'
import { useT as useShellT } from '../words.ts'
import { bringOn, give, teach } from './actions.ts'
import { type Figure, figuresOf, lineOf } from './figures.ts'
import { useT, wordFor, words } from './words.ts'

const EntryForm = onDemand('EntryForm', () => import('./entry-form.tsx'))
const Markdown = onDemand('Markdown', () => import('./markdown.tsx'))

interface EntryProps {
  list: ContentList
  id: string
}

/** Past this, a value takes a line of its own. */
const maxShortText = 22

function Figures({ figures }: { figures: Figure[] }): ReactNode {
  const t = useT()
  if (figures.length === 0) return null
  return (
    <dl>
      {figures.map(({ label, text }) => (
        <div key={label} className={label.length + (text || t('value.yes')).length > maxShortText ? 'long' : undefined}>
          <dt>{label}</dt>
          <dd>{text || t('value.yes')}</dd>
        </div>
      ))}
    </dl>
  )
}

/** What the GM can do with an entry. */
function Uses({ list, id }: EntryProps): ReactNode {
  const t = useT()
  const table = useTable()
  const [open, game, { focus }] = [useOpen(), useRules(), useNavigation()]
  const { kind } = list
  const listing = listingOf(table, kind, id)
  const isBuiltIn = own(list.entries, id) !== undefined
  const restore = (
    <Button small look="quiet" icon={RotateCcw} onClick={() => table.send('restoreContent', { kind, id })}>
      {t('library.restore')}
    </Button>
  )
  if (listing?.retired) return <div className="row">{restore}</div>
  const chosen = { table, t, list, id, name: t(trueLabel(table, list, id)), focus }
  const [gift, lesson, arrival] = [give(game, chosen), teach(chosen), bringOn(chosen)]
  return (
    <>
      <div className="row">
        {gift && (
          <ActionButton small icon={Gift} action={gift}>
            {t('library.give')}
          </ActionButton>
        )}
        {lesson && (
          <ActionButton small icon={GraduationCap} action={lesson}>
            {t('library.teach')}
          </ActionButton>
        )}
        {arrival && (
          <ActionButton small icon={LogIn} action={arrival}>
            {t('ui.bringOn')}
          </ActionButton>
        )}
        {!list.secret && (listing?.trueName ?? listing?.secret) && (
          <Button small icon={Eye} onClick={() => table.send('revealEntry', { kind, id })}>
            {t('library.reveal')}
          </Button>
        )}
        <Button small icon={Pencil} onClick={() => open(<EntryForm list={list} id={id} />)}>
          {t('ui.edit')}
        </Button>
        {list.sheetOf && (
          <Button small icon={IdCard} onClick={() => open(<EntryStatBlock list={list} id={id} />)}>
            {t('ui.character.block')}
          </Button>
        )}
        {isBuiltIn && listing?.entry && restore}
        {!list.fixed && (
          <div className="row">
            <Button
              small
              look="quiet"
              icon={Copy}
              label={t('library.copy')}
              onClick={() => open(<EntryForm list={list} copied={id} />)}
            />
            <Button
              small
              look="quiet"
              icon={Trash2}
              label={t('ui.remove')}
              onClick={() => table.send('retireContent', { kind, id })}
            />
          </div>
        )}
      </div>
      {mayWaitBackstage(list, id) && (
        <Flag
          label={t('library.offered')}
          hint={t('library.offered.help')}
          value={!listing?.backstage}
          onChange={(offered) => void table.send('offerContent', { kind, ids: [id], offered })}
        />
      )}
    </>
  )
}

function Card({ list, id }: EntryProps): ReactNode {
  const t = useT()
  const table = useTable()
  const open = useOpen()
  const { sheet } = table.game
  const entry = list.get(table, id)
  if (!entry) return <p className="hint">{t('content.unknown')}</p>
  const { description, secret, trueName, retired } = listingOf(table, list.kind, id) ?? {}
  const name = t(list.label(table, id))
  const character = list.sheetOf && sheet.schema.safeParse({ ...list.sheetOf(entry), id: 'x', name }).data
  const own = figuresOf(t, table, list, id)
  const line = lineOf(t, list, id)
  // A template is a whole sheet, and has no figures of its own.
  const derived = Object.entries(character && own.length === 0 ? sheet.derived(character, table) : {}).map(
    ([name, value]) => ({
      label: capitalised(t(wordFor('derived', name))),
      text: t('value.number', { value }),
    }),
  )
  return (
    <div className="entry-card stack">
      <p className="hint">
        {t(wordFor('content', list.kind))} {retired && <Chip>{t('library.retired')}</Chip>}{' '}
        {trueName && <Chip tone="bad">{t('library.seems', { name })}</Chip>}
      </p>
      {line && !description && <p>{line}</p>}
      {table.isGm && <Uses list={list} id={id} />}
      <Figures figures={[...own, ...derived]} />
      {character && (
        <div className="row">
          <Button small look="quiet" icon={NotebookText} onClick={() => open(<PaperSheet character={character} />)}>
            {t('library.readSheet')}
          </Button>
        </div>
      )}
      {description && <Markdown text={description} />}
      {secret && <Markdown text={secret} secret={t('library.secret')} />}
    </div>
  )
}

/** An entry's figures and texts, with what the GM can do with it. Its name is left to the heading above. */
export function EntryCard({ kind, id }: { kind: string; id: string }): ReactNode {
  const { game, view } = useTable()
  const list = listsOf(game).find((each) => each.kind === kind)
  const isReady = useWanted(`entry/${kind}:${id}`) || hasArrived(view, ['descriptions'])
  return <MoreWords words={words}>{list && isReady && <Card list={list} id={id} />}</MoreWords>
}

export function EntryDialog({ list, id }: EntryProps): ReactNode {
  const t = useShellT()
  return (
    <Dialog title={t(trueLabel(useTable(), list, id))}>
      <EntryCard kind={list.kind} id={id} />
    </Dialog>
  )
}
