import { type ReactNode, useState } from 'react'
import type { Game, Imported } from '../../../engine/game.ts'
import type { Role } from '../../../engine/state.ts'
import type { Label } from '../../../engine/words/label.ts'
import { decodeText, readCharacterFile } from '../../../table/files/character-file.ts'
import { useLoaded } from '../../core/browser/loading.ts'
import { reasonOf } from '../../core/notices.ts'
import { useRules } from '../../core/rules.ts'
import { useTable } from '../../core/table.ts'
import { Dialog } from '../../parts/dialog.tsx'
import { Block, Fold } from '../../parts/layout.tsx'
import { useT, wordFor } from '../../words.ts'
import { RolePicker } from './role-picker.tsx'

type Reading = { file: string; key: number } & (Imported | { refusal: Label })

async function read(file: File, key: number, game: Game): Promise<Reading> {
  try {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()))
    const { character, warnings } = await readCharacterFile(text, [game])
    return { file: file.name, key, character, warnings }
  } catch (thrown) {
    return { file: file.name, key, refusal: reasonOf(thrown) }
  }
}

/** Shows what each file holds, and what was not understood, before anything changes. */
export function ImportCharacters({ files }: { files: File[] }): ReactNode {
  const t = useT()
  const table = useTable()
  const game = useRules()
  const { value: readings = [] } = useLoaded('', () => Promise.all(files.map((file, key) => read(file, key, game))))
  const [roles, setRoles] = useState<Record<number, Role>>({})
  const characters = readings.flatMap((each) => {
    if (!('character' in each)) return []
    const role = roles[each.key] ?? each.character.role
    return { sheet: { ...each.character }, role, hidden: role !== 'player' }
  })

  return (
    <Dialog
      title={t('ui.import.title')}
      submit={t('ui.import.count', { count: characters.length })}
      disabled={characters.length === 0}
      onSubmit={() => table.send('addCharacters', { characters, imported: true })}
    >
      {readings.map((reading) =>
        'refusal' in reading ? (
          <Block key={reading.key} title={reading.file}>
            <p className="toned dire" role="alert">
              {t(reading.refusal)}
            </p>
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
              <Fold title={t('ui.import.warnings', { count: reading.warnings.length })} open={files.length === 1}>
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
