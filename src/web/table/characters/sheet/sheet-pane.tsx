import { Backpack, Ellipsis, Pencil, UserPlus, UserRound } from 'lucide-react'
import { type FormEvent, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import type { Path } from '../../../../engine/parse.ts'
import { inParty } from '../../../../engine/rules/roles.ts'
import type { Character } from '../../../../engine/state.ts'
import { tableLists } from '../../../../table/campaign/lists/lists.ts'
import { at } from '../../../../table/journal/changes.ts'
import { useIsNarrow } from '../../../core/browser/preferences.ts'
import { useSignal } from '../../../core/browser/signal.ts'
import { isVisible } from '../../../core/browser/visible.ts'
import { toCorrect, useNavigation } from '../../../core/navigation.ts'
import { offerBack } from '../../../core/notices.ts'
import { showsVitals } from '../../../core/people.ts'
import { useTable } from '../../../core/table.ts'
import { classes } from '../../../core/text.ts'
import { Button } from '../../../parts/button.tsx'
import { useOpen } from '../../../parts/dialog.tsx'
import { CurrentEditing, type Editing, useEditing, Value } from '../../../parts/forms/editing.tsx'
import { ActionButton, PaneActions } from '../../../parts/forms/form.tsx'
import { TextInput } from '../../../parts/forms/inputs.tsx'
import { Block, Chip, Empty } from '../../../parts/layout.tsx'
import { onDemand } from '../../../parts/on-demand.ts'
import { Portrait } from '../../../parts/portrait.tsx'
import { useT, word } from '../../../words.ts'
import { AddCharacters, CharacterMenu, PaperSheet } from '../../dialogs.ts'
import { setClock } from '../../time/clock-actions.tsx'
import { type Correction, correct, endCorrection, useCorrection } from './corrections.ts'
import { Notes } from './notes.tsx'
import { Orders } from './orders.tsx'
import { SheetIndex } from './sheet-index.tsx'

const BackstageBar = onDemand('BackstageBar', () => import('./backstage-bar.tsx'))
const HouseRules = onDemand('HouseRules', () => import('./house-rules.tsx'))
const NoFigures = onDemand('NoFigures', () => import('../adding/neutral.tsx'))

function CorrectionBar({ character, correction }: { character: Character; correction: Correction }): ReactNode {
  const t = useT()
  const { send, place } = useTable()
  const who = character.id
  const { reason } = correction
  // An emptied field is left as it was, not reset to its default.
  const edits = Object.values(correction.edits).filter(
    ({ path, value }) => value !== undefined && value !== at(character, path),
  )

  function end(): void {
    endCorrection(place, who)
    if (correction.isNew && character.hidden && character.role === 'player') void send('bringOn', { party: [who] })
  }

  function cancel(): void {
    end()
    if (edits.length > 0) offerBack(word('ui.draft.discarded'), () => correct(place, who, correction))
  }

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (edits.length === 0 || (await send('editCharacter', { who, edits, reason }))) end()
  }

  return (
    <form className="correction" onSubmit={save}>
      <TextInput
        unlabelled
        label={t('ui.edit.reason')}
        placeholder={t('ui.edit.reason')}
        value={reason}
        onChange={(reason) => correct(place, who, { reason })}
      />
      <Button look="quiet" onClick={cancel}>
        {t('ui.cancel')}
      </Button>
      <Button submit look="primary">
        {t('ui.edit.save', { count: edits.length })}
      </Button>
    </form>
  )
}

/** As in a spreadsheet, Enter goes to the next value; after the last, to the reason. */
function moveOnEnter(event: KeyboardEvent): void {
  const { key, target } = event
  if (key !== 'Enter' || !(target instanceof HTMLInputElement)) return
  event.preventDefault()
  const inputs = [
    ...document.querySelectorAll<HTMLElement>(
      '.sheet.editing :is(input, select):not(.backstage-bar *), .correction input',
    ),
  ]
  inputs
    .slice(inputs.indexOf(target) + 1)
    .find(isVisible)
    ?.focus()
}

function Tagline({ character }: { character: Character }): ReactNode {
  const t = useT()
  const { isEditing, mayEdit, drafted, draft } = useEditing()
  const { tagline = '' } = character
  const path = ['tagline']
  if (!isEditing || !mayEdit(path) || (inParty(character) && !tagline))
    return tagline && <p className="tagline">{tagline}</p>
  const value = String(drafted(path)?.value ?? tagline)
  return (
    <TextInput label={t('common.tagline')} maxLength={300} value={value} onChange={(value) => draft({ path, value })} />
  )
}

function OpenSheet({ character }: { character: Character }): ReactNode {
  const t = useT()
  const { game, screens, content, isGm, controls, send, place } = useTable()
  const open = useOpen()
  const { show } = useNavigation()
  const isNarrow = useIsNarrow()
  const who = character.id
  const kept = useCorrection(place, who)
  const correction = controls(who) ? kept : undefined
  const drafts = correction?.edits
  const page = useRef<HTMLElement>(null)
  // The first sheet of a campaign is on screen before it is asked for.
  const wanted = useSignal(toCorrect)
  useEffect(() => {
    if (wanted !== who) return
    toCorrect.set(undefined)
    page.current?.querySelector('input')?.select()
  }, [who, wanted])
  const [sought, setSought] = useState<string>()
  const hasIndex = isNarrow && !drafts && !character.figureless
  const isSearching = hasIndex && Boolean(sought?.trim())
  const isNeutral = character.role === 'neutral'
  const hasHouseRules = character.house || tableLists(game).counters.offered({ content, isGm: true }).length > 0
  const notes = controls(who) && !drafts && <Notes who={who} />
  const keyOf = (path: Path): string => path.join('/')
  const editing: Editing = {
    isEditing: drafts !== undefined,
    isCopying: correction?.isNew,
    isSearching,
    mayEdit: (path) => isGm || (controls(who) && game.sheet.playerMayEdit(path)),
    drafted: (path) => drafts?.[keyOf(path)],
    draft: (edit) => correct(place, who, { edits: { [keyOf(edit.path)]: edit } }),
    apply: (...edits) => send('editCharacter', { who, edits }),
  }

  return (
    <CurrentEditing value={editing}>
      <article
        ref={page}
        className={classes('sheet', drafts && 'editing', isNeutral && 'neutral', isSearching && 'searching')}
        onKeyDown={moveOnEnter}
      >
        <header className="title">
          <Portrait who={who} />
          <h2>
            <Value path={['name']} value={character.name} label={t('ui.name')} />
          </h2>
          {character.hidden && !isGm && <Chip tone="bad">{t('ui.hidden')}</Chip>}
          {isNarrow && controls(who) && !drafts && (
            <Button small icon={Backpack} label={t('pane.goods')} onClick={() => show('goods')} />
          )}
          {controls(who) && !drafts && (
            <Button small icon={Pencil} shortcut="E" onClick={() => correct(place, who)}>
              {t('ui.edit')}
            </Button>
          )}
          {controls(who) && (
            <Button
              small
              icon={Ellipsis}
              label={t('ui.character.more')}
              onClick={() => open(<CharacterMenu who={who} />)}
            />
          )}
        </header>
        {hasIndex && <SheetIndex sheet={page} sought={sought} onSeek={setSought} />}
        {character.hidden && isGm && <BackstageBar character={character} asksRole={correction?.isNew === true} />}
        <Tagline character={character} />
        {isNeutral && notes}
        {character.figureless ? (
          <NoFigures character={character} />
        ) : (
          <>
            <screens.Sheet character={character} />
            {hasHouseRules && <HouseRules character={character} />}
            {controls(who) && !drafts && (
              <>
                <Block title={t('ui.otherActions')} className="hidden-if-empty">
                  <PaneActions pane="sheet" />
                </Block>
                <Orders who={who} />
              </>
            )}
          </>
        )}
        {!isNeutral && notes}
      </article>
      {correction && <CorrectionBar character={character} correction={correction} />}
    </CurrentEditing>
  )
}

function NoSheet(): ReactNode {
  const t = useT()
  const table = useTable()
  const { isGm, seat } = table
  const { show } = useNavigation()
  const open = useOpen()
  const away = seat.characters.map((id) => table.view[`away:${id}`]).findLast(Boolean)
  const text = away
    ? t('ui.sheet.away', { name: away.character.name, why: t(`ui.away.${away.why}`) })
    : t(`ui.sheet.none.${seat.role}`)
  return (
    <Empty icon={UserRound} text={text}>
      {away && <Button onClick={() => open(<PaperSheet character={away.character} />)}>{t('ui.sheet.read')}</Button>}
      {isGm && (
        <Button look="primary" onClick={() => open(<AddCharacters />)}>
          {t('ui.add.title')}
        </Button>
      )}
      {isGm && <ActionButton action={setClock(table, t)}>{t('ui.time.start')}</ActionButton>}
      {seat.role === 'player' && (
        <Button look="primary" icon={UserPlus} onClick={() => show('create')}>
          {t('ui.create')}
        </Button>
      )}
    </Empty>
  )
}

export function SheetPane(): ReactNode {
  const t = useT()
  const table = useTable()
  const { focus } = useNavigation()
  const [seen, character] = [table.characterView(focus), table.character(focus)]
  if (character) return <OpenSheet character={character} />
  if (!seen) return <NoSheet />
  return (
    <article className={classes('sheet', seen.role === 'neutral' && 'neutral')}>
      <header className="title">
        <Portrait who={seen.id} />
        <h2>{seen.name}</h2>
      </header>
      {seen.tagline && <p className="tagline">{seen.tagline}</p>}
      {showsVitals(table, seen) && (
        <div className="vitals">
          <table.screens.Vitals seen={seen} character={undefined} />
        </div>
      )}
      <p className="hint">{t('ui.sheet.veiled')}</p>
    </article>
  )
}
