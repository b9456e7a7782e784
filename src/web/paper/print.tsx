import { type ReactNode, use, useMemo } from 'react'
import { own } from '../../engine/data.ts'
import type { Cell, Grid, Paper } from '../../engine/formats/paper.ts'
import type { Game, GameBasics } from '../../engine/game.ts'
import type { Context } from '../../engine/play.ts'
import { money } from '../../engine/rules/goods.ts'
import type { Character, GameTypes } from '../../engine/state.ts'
import { figure, signed } from '../../engine/words/translate.ts'
import { gameTitle, loadGame } from '../../games/index.ts'
import { tableLists } from '../../table/campaign/lists/lists.ts'
import { useLoaded, useNeeded } from '../core/browser/loading.ts'
import { CurrentTable } from '../core/table.ts'
import { Wording } from '../core/wording.tsx'
import { Dialog } from '../parts/dialog.tsx'
import { usePicture } from '../showing/use-picture.ts'
import { useRuleContext } from '../tools/context.ts'
import { screenFormat, sheetFormat } from './fit.ts'
import { Printout } from './printout.tsx'
import { useT, word, words } from './words.ts'

interface Props {
  game: GameBasics
  /** Without one, the sheet is blank. */
  character?: Character | undefined
}

type Laid = Props & { game: Game; paper: Paper<GameTypes> }

/** What the table adds to any game's sheet: the purse, and the GM's own counters and conditions. */
function sharedGrids({ game, character }: Omit<Laid, 'paper'>, context: Context): Grid[] {
  const purse = character ? money(game.goods.coins, character.purse ?? 0) : ''
  const counters = tableLists(game)
    .counters.offered(context)
    .map(([id, { name = '', start, max }]): Cell[] => {
      const value = character ? figure(own(character.house?.counters ?? {}, id) ?? start) : '\u2003\u2003'
      return [{ text: name }, `${value}/${figure(max)}`]
    })
  const conditions = Object.values(character?.house?.conditions ?? {})
    .filter(({ until }) => until === null || until > context.clock.now)
    .map(({ name, value }): Cell[] => [{ text: name }, signed(value)])
  return [
    { title: word('common.purse'), rows: [[purse]] },
    { title: word('common.house'), rows: [...counters, ...conditions] },
  ].filter(({ rows }) => rows.length > 0)
}

function Sheet({ game, paper, character }: Laid): ReactNode {
  const t = useT()
  const context = useRuleContext()
  const portrait = usePicture(use(CurrentTable)?.view[`portrait:${character?.id}`])
  const grids = useMemo(() => {
    // A sheet goes to a player, so it lists nothing that is backstage.
    const offered = { ...context, isGm: false }
    return [...paper.sheet(character, offered), ...sharedGrids({ game, character }, offered)]
  }, [game, paper, character, context])
  const header = (
    <>
      {portrait && <img src={portrait} alt="" />}
      <p className="paper-name">{character ? character.name : <small>{t('ui.name')}</small>}</p>
      <p className="paper-player">
        <small>{t('print.player')}</small>
      </p>
      <p className="paper-game">{gameTitle(game.id)}</p>
    </>
  )
  const title = character?.name ?? t('ui.print.blank')
  return <Printout {...{ title, header, grids }} game={game.id} format={sheetFormat} />
}

function Screen({ game, paper }: Laid): ReactNode {
  const t = useT()
  const context = useRuleContext()
  const reference = useNeeded(t.language, () => game.reference(t.language))
  const tables = useMemo(() => paper.tables(context).filter(({ onScreen }) => onScreen), [paper, context])
  // Paper has no link to the rule, and a stand-in must not pass for the author's.
  const grids = useMemo(
    () =>
      tables.map((grid) =>
        reference?.[grid.rule]?.origin === 'ruling'
          ? { ...grid, title: word('print.marked', { title: grid.title }) }
          : grid,
      ),
    [tables, reference],
  )
  const title = t('ui.print.screen')
  const header = (
    <>
      <p className="paper-game">{gameTitle(game.id)}</p>
      <small className="grows">{title}</small>
      {grids.some((grid, index) => grid !== tables[index]) && <small>† {t('ui.origin.ruling')}</small>}
    </>
  )
  return reference && <Printout {...{ title, header, grids }} game={game.id} format={screenFormat} />
}

function WithPaper({ game, children }: { game: GameBasics; children(laid: Laid): ReactNode }): ReactNode {
  const t = useT()
  const { value: laid, failure } = useLoaded(game.id, async () => {
    const [whole, paper] = await Promise.all([loadGame(game.id), game.paper()])
    return { game: whole, paper }
  })
  if (failure) return <Dialog title={t('ui.tool.paper')}>{t(failure)}</Dialog>
  return (
    <Wording game={game} more={words}>
      {laid && children(laid)}
    </Wording>
  )
}

export function PrintSheet(props: Props): ReactNode {
  return <WithPaper game={props.game}>{(laid) => <Sheet {...props} {...laid} />}</WithPaper>
}

export function PrintScreen({ game }: { game: GameBasics }): ReactNode {
  return <WithPaper game={game}>{(laid) => <Screen {...laid} />}</WithPaper>
}
