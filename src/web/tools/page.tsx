import './style.css'
import { Compass } from 'lucide-react'
import { type ComponentType, type ReactNode, useEffect } from 'react'
import { contextOf } from '../../engine/entities.ts'
import type { Catalogue, Language } from '../../engine/words/translate.ts'
import { gameIds, gameTitle, loadGame } from '../../games/index.ts'
import { bareEntities } from '../../table/campaign/new-entities.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { useRoute } from '../core/browser/route.ts'
import { Wording } from '../core/wording.tsx'
import { loadScreens } from '../games/index.ts'
import { Cover } from '../home/cover.tsx'
import { Dialogs } from '../parts/dialog.tsx'
import { Empty } from '../parts/layout.tsx'
import { CurrentGame } from '../parts/rule.tsx'
import { type Bare, CurrentBare } from './context.ts'
import { CreatorTool } from './creator.tsx'
import { type Tool, ToolLinks, tools } from './links.tsx'
import { PaperTool } from './paper.tsx'
import { QuickCheckTool } from './quick-check/quick-check.tsx'
import { Rulebook } from './rules/rulebook.tsx'
import { useT, words } from './words.ts'

const components: Record<Tool, ComponentType<Bare>> = {
  check: QuickCheckTool,
  create: CreatorTool,
  rules: Rulebook,
  paper: PaperTool,
}

async function loadBare(id: string): Promise<Bare> {
  const [game, screens] = await Promise.all([loadGame(id), loadScreens(id)])
  const entities = bareEntities(game)
  return { ...contextOf(entities), game, screens, entities }
}

function ToolPage({ bare, tool }: { bare: Bare; tool: Tool }): ReactNode {
  const t = useT()
  const { id } = bare.game
  const Shown = components[tool]
  const name = gameTitle(id)
  const title = `${t(`ui.tool.${tool}`)} · ${name} · Paravent`
  useEffect(() => {
    // On the root, so that dialogs take the game's colour too.
    document.documentElement.dataset.game = id
    document.title = title
    window.scrollTo(0, 0)
    return () => {
      delete document.documentElement.dataset.game
      document.title = 'Paravent'
    }
  }, [id, title])

  return (
    <Cover game={id}>
      <div className="tools-page">
        <h2>{name}</h2>
        <nav aria-label={t('tools.nav')}>
          <ToolLinks game={id} current={tool} />
        </nav>
        <Shown {...bare} />
      </div>
    </Cover>
  )
}

function NotFound({ text }: { text?: string }): ReactNode {
  const t = useT()
  return (
    <Cover>
      <Empty icon={Compass} text={text ?? t('tools.unknown')}>
        <a href="#/">{t('ui.home')}</a>
      </Empty>
    </Cover>
  )
}

function GameTools({ id, tool }: { id: string; tool: Tool }): ReactNode {
  const t = useT()
  const { value: bare, failure } = useLoaded(id, () => loadBare(id))
  if (!bare) return failure && <NotFound text={t(failure)} />
  const wording = async (language: Language): Promise<Catalogue> =>
    Object.assign({}, ...(await Promise.all([bare.screens.wording(language), words(language)])))
  return (
    <Wording game={bare.game} more={wording}>
      <CurrentGame value={bare.game}>
        <CurrentBare value={bare}>
          <Dialogs>
            <ToolPage bare={bare} tool={tool} />
          </Dialogs>
        </CurrentBare>
      </CurrentGame>
    </Wording>
  )
}

/** `#/tools/<game>/<tool>`. Nothing here calls a server, so that any file host can serve it. */
export function ToolsPage(): ReactNode {
  const [, id = '', name] = useRoute()
  const tool = name ? tools.find((each) => each === name) : tools[0]
  if (tool && gameIds.includes(id)) return <GameTools key={id} id={id} tool={tool} />
  return (
    <Wording more={words}>
      <NotFound />
    </Wording>
  )
}
