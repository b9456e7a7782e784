import { type ReactNode, useState } from 'react'
import type { Game, Imported } from '../../../../engine/game.ts'
import type { Role } from '../../../../engine/state.ts'
import type { Label } from '../../../../engine/words/label.ts'
import type { Language } from '../../../../engine/words/translate.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { maxTextLength } from '../../../../table/campaign/notebook/notebook.ts'
import { readCharacterFile } from '../../../../table/files/character-file.ts'
import { decodeText } from '../../../../table/files/text.ts'
import { importBundle } from '../../../adventure/import-bundle.ts'
import { useNeeded } from '../../../core/browser/loading.ts'
import { MoreWords } from '../../../core/more-words.tsx'
import { attempt, reasonOf } from '../../../core/notices.ts'
import { useRules } from '../../../core/rules.ts'
import { useTable } from '../../../core/table.ts'
import { ImportFoundry } from '../../../foundry/dialogs.ts'
import { isFoundryFile } from '../../../foundry/recognise.ts'
import { words } from '../../../foundry/words.ts'
import { Dialog } from '../../../parts/dialog.tsx'
import { Block, Fold } from '../../../parts/layout.tsx'
import { Problem } from '../../../parts/problem.tsx'
import { useT, wordFor } from '../../../words.ts'
import { RolePicker } from '../role-picker.tsx'

type Reading = { file: string; key: number } & (Imported | { refusal: Label })

async function read(file: File, key: number, game: Game, language: Language): Promise<Reading> {
  try {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()))
    const { game: _game, ...imported } = await readCharacterFile(text, [game], language)
    return { file: file.name, key, ...imported }
  } catch (thrown) {
    return { file: file.name, key, refusal: reasonOf(thrown) }
  }
}

/** Nothing, if one of the files is Foundry's and holds more than a character can. */
async function readAll(files: readonly File[], game: Game, language: Language): Promise<Reading[] | undefined> {
  const readings = await Promise.all(files.map((file, key) => read(file, key, game, language)))
  const fits = (reading: Reading | undefined): boolean =>
    reading !== undefined && 'character' in reading && (reading.notes ?? '').length <= maxTextLength
  for (const [key, file] of files.entries())
    if (!fits(readings[key]) && (await isFoundryFile(game, file))) return undefined
  return readings
}

function Readings({ readings }: { readings: readonly Reading[] }): ReactNode {
  const t = useT()
  const table = useTable()
  const game = useRules()
  const [roles, setRoles] = useState<Record<number, Role>>({})
  const read = readings.filter((each) => 'character' in each)
  const characters = read.map(({ character, key, notes }) => {
    const role = roles[key] ?? character.role
    return { sheet: { ...character }, role, hidden: role !== 'player', notes }
  })

  async function add(): Promise<boolean> {
    if (!(await table.send('addCharacters', { characters }))) return false
    if (read.every(({ secret }) => !secret)) return true
    const { secretPages } = await import('../../../../table/foundry/pieces.ts')
    const pages = read.flatMap(({ character, secret = '' }) =>
      secretPages(randomId(), character.name, secret, { say: t }),
    )
    await attempt(() => importBundle(table, { pages: [...new Map(pages.map((page) => [page.key, page])).values()] }))
    return true
  }

  return (
    <Dialog
      title={t('ui.import.title')}
      submit={t('ui.import.count', { count: characters.length })}
      disabled={characters.length === 0}
      onSubmit={add}
    >
      {readings.map((reading) =>
        'refusal' in reading ? (
          <Block key={reading.key} title={reading.file}>
            <Problem label={reading.refusal} />
          </Block>
        ) : (
          <Block key={reading.key} title={reading.character.name}>
            <p className="hint">
              {Object.entries(game.sheet.derived(reading.character, table))
                .map(([name, value]) => `${t(wordFor('derived', name))}\u00a0${t('value.number', { value })}`)
                .join(' · ')}
            </p>
            <RolePicker
              value={roles[reading.key] ?? reading.character.role}
              onChange={(role) => setRoles({ ...roles, [reading.key]: role })}
            />
            {reading.warnings.length > 0 && (
              <Fold title={t('ui.import.warnings', { count: reading.warnings.length })} open={readings.length === 1}>
                <ul className="plain-list">
                  {[...new Set(reading.warnings.map((warning) => t(warning)))].map((text) => (
                    <li key={text}>{text}</li>
                  ))}
                </ul>
              </Fold>
            )}
          </Block>
        ),
      )}
    </Dialog>
  )
}

/** Shows what each file holds, and what was not understood, before anything changes. */
export function ImportCharacters({ files }: { files: File[] }): ReactNode {
  const { language } = useT()
  const game = useRules()
  const value = useNeeded('', async () => ({ readings: await readAll(files, game, language) }))
  if (!value) return null
  if (!value.readings) return <ImportFoundry files={files} />
  return (
    <MoreWords words={words}>
      <Readings readings={value.readings} />
    </MoreWords>
  )
}
