import { FileDown, Printer } from 'lucide-react'
import type { ReactNode } from 'react'
import { secureDice } from '../../dice/rolling/sources.ts'
import { entitiesWith } from '../../engine/entities.ts'
import { parse } from '../../engine/parse.ts'
import { runRule } from '../../engine/runs/live.ts'
import { scripted } from '../../engine/runs/script.ts'
import type { Character } from '../../engine/state.ts'
import { randomId } from '../../table/campaign/ids.ts'
import { writeCharacterFile } from '../../table/files/character-file.ts'
import { download } from '../core/browser/files.ts'
import { attempt } from '../core/notices.ts'
import { PrintSheet } from '../paper/dialogs.ts'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import type { Bare } from './context.ts'
import { CreationForm, type Work } from './creation-form.tsx'
import { useT } from './words.ts'

/** As a table would have them on arrival. */
function characterOf(bare: Bare, { name, draft }: Work): Character {
  const { sheet, creation } = bare.game
  const id = randomId()
  const key = `character:${id}`
  const built = parse(sheet.schema, { ...creation.build(draft, bare), id, name })
  const { copies } = runRule(
    entitiesWith(bare.entities, { characters: [built] }),
    (play) => sheet.settle(play, play.character(id)),
    scripted({}, secureDice, randomId),
  )
  return copies.get(key) as Character
}

export function CreatorTool(bare: Bare): ReactNode {
  const t = useT()
  const open = useOpen()
  const { game, screens } = bare

  function save(work: Work): void {
    const character = characterOf(bare, work)
    download(`${character.name}.paravent.json`, writeCharacterFile(game, character))
  }

  const print = (work: Work): void => open(<PrintSheet game={game} character={characterOf(bare, work)} />)

  return (
    <>
      <CreationForm creation={game.creation} Creator={screens.Creator} context={bare} place={game.id} mayWaive>
        {(work) => (
          <>
            <Button look="primary" icon={FileDown} disabled={!work.isReady} onClick={() => attempt(() => save(work))}>
              {t('tools.create.download')}
            </Button>
            <Button icon={Printer} disabled={!work.isReady} onClick={() => attempt(() => print(work))}>
              {t('ui.print.sheet')}
            </Button>
          </>
        )}
      </CreationForm>
      <p className="hint">{t('tools.create.help')}</p>
    </>
  )
}
