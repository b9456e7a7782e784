import { FileDown, FolderInput } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Content, ContentList } from '../../engine/rules/content.ts'
import { writeCsv } from '../../table/files/csv/write.ts'
import { writePack } from '../../table/files/packs.ts'
import { listFileWording } from '../../table/narration/wording.ts'
import { download } from '../core/browser/files.ts'
import { withWords } from '../core/more-words.tsx'
import { useTable } from '../core/table.ts'
import { ImportFoundry } from '../foundry/dialogs.ts'
import { foundryExtensions, isFoundryFile } from '../foundry/recognise.ts'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { FileButton } from '../parts/forms/file-button.tsx'
import { ImportContent } from './import-content.tsx'
import { useT, wordFor, words } from './words.ts'

function Buttons({ list }: { list?: ContentList }): ReactNode {
  const t = useT()
  const table = useTable()
  const open = useOpen()
  const whole = async (): Promise<Content> => (await table.connection.fetch('descriptions')).content
  return (
    <>
      <FileButton
        small
        accept={`${list ? '.csv,.tsv,.txt,' : ''}.json${foundryExtensions(table.game)}`}
        onPick={async ([file]) =>
          open(
            (await isFoundryFile(table.game, file)) ? (
              <ImportFoundry files={[file]} />
            ) : (
              <ImportContent file={file} list={list} />
            ),
          )
        }
      >
        {t(list ? 'library.importFile' : 'library.importPack')}
      </FileButton>
      {!list && table.game.foundry && (
        <Button small icon={FolderInput} onClick={() => open(<ImportFoundry />)}>
          {t('ui.foundry')}
        </Button>
      )}
      {list ? (
        <Button
          small
          icon={FileDown}
          onClick={async () =>
            download(
              `${t(wordFor('content', list.kind))}.csv`,
              writeCsv(t, { ...table, content: await whole() }, list),
              'text/csv',
            )
          }
        >
          {t('library.exportCsv')}
        </Button>
      ) : (
        <Button
          small
          icon={FileDown}
          onClick={async () =>
            download(`${table.campaign.name}.paravent-content.json`, writePack(table.game, await whole()))
          }
        >
          {t('library.exportPack')}
        </Button>
      )}
    </>
  )
}

/** A list to and from a spreadsheet or, without a list, all of the GM's content to and from a pack. */
export const ContentFiles = withWords(Buttons, [...words, listFileWording])
