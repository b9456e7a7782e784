import type { ReactNode } from 'react'
import type { Id, Role } from '../../../../engine/state.ts'
import { tableLists } from '../../../../table/campaign/lists/lists.ts'
import { entryChoices, sorted } from '../../../core/forms/fields.ts'
import { MoreWords } from '../../../core/more-words.tsx'
import { type TableClient, useTable } from '../../../core/table.ts'
import { Choices } from '../../../parts/forms/inputs.tsx'
import { useT } from '../../../words.ts'

const mostWantedFirst: Role[] = ['foe', 'neutral', 'ally', 'player']

export function roleOfTemplate(table: TableClient, template: Id): Role {
  return (tableLists(table.game).templates.get(table, template)?.sheet.role as Role | undefined) ?? 'player'
}

function HowItPlays({ template }: { template: Id }): ReactNode {
  const t = useT()
  // A template may be a creature of the bestiary, and share its line.
  const key = [`template.${template}.text`, `creature.${template}.text`].find((each) => t.has(each))
  return key && t({ key })
}

/** The templates by role, with the game's line on the one that is chosen. */
export function TemplatePicker({ value, onChange }: { value: Id; onChange(template: Id): void }): ReactNode {
  const t = useT()
  const table = useTable()
  const { game } = table
  const templates = sorted(t, entryChoices(t, table, tableLists(game).templates))
  return (
    <fieldset className="templates">
      <legend className="unseen">{t('ui.add.template')}</legend>
      {mostWantedFirst.map((role) => {
        const options = templates.filter((each) => roleOfTemplate(table, each.value) === role)
        return (
          options.length > 0 && (
            <Choices key={role} label={t(`ui.roles.${role}`)} options={options} value={value} onChange={onChange} />
          )
        )
      })}
      <p className="hint" aria-live="polite">
        <MoreWords words={game.entryTexts}>
          <HowItPlays template={value} />
        </MoreWords>
      </p>
    </fieldset>
  )
}
