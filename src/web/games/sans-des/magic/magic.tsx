import { Pencil } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { type Spell, spells } from '../../../../games/sans-des/content/spells.ts'
import { isStanding } from '../../../../games/sans-des/health/vitals.ts'
import { isAffordable, spellsKnown } from '../../../../games/sans-des/magic/spells.ts'
import type { Character } from '../../../../games/sans-des/sheet/sheet.ts'
import { entryChoices, field } from '../../../core/forms/fields.ts'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { castAction } from '../fight/blows.tsx'
import { type Action, type Table, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'

export function spellText(t: Translator, { kind, cost = 0, power }: Spell): string {
  return t('san.spell.figures', { kind: t(`spellKind.${kind}`), cost, power: power ?? 'none' })
}

/** What one of our own spells does, where its name does not say it. */
function ownText(t: Translator, id: Id): string | undefined {
  const key = `spell.${id}.text`
  return t.has(key) ? t({ key }) : undefined
}

export function learnAction(
  table: Table,
  t: Translator,
  { id: who, spells: known }: Character,
): Action<{ chosen: Id[] }> {
  const options = entryChoices(t, table, spells, Object.keys(known))
  return {
    pane: 'spells',
    gm: true,
    label: t('san.learn'),
    rule: 'SAN-26',
    edits: true,
    fields: [field.several('chosen', t('field.spells'), options, { value: Object.keys(known) })],
    command: ({ chosen }, send) =>
      send('editCharacter', {
        who,
        edits: options.map(({ value: id }) => ({ path: ['spells', id], value: chosen.includes(id) || undefined })),
      }),
  }
}

export function Spells({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const known = spellsKnown(table, character)
  if (known.length === 0 && !table.isGm) return null
  const mayCast = table.controls(character.id) && isStanding(character) && !table.fightOf(character.id)
  const aside = (
    <>
      {table.isGm && (
        <ActionButton small look="quiet" icon={Pencil} iconOnly action={learnAction(table, t, character)} />
      )}
      <RuleLink rule="SAN-26" />
    </>
  )
  return (
    <Block chapter="spells" title={t('field.spells')} aside={aside}>
      {known.length === 0 && <p className="hint">{t('san.noSpell')}</p>}
      <ul className="lines">
        {known.map((each) => (
          <li key={each.id}>
            <div>
              {t(spells.label(table, each.id))}
              <p className="hint">
                {[spellText(t, each.spell), each.spell.text ?? ownText(t, each.id)].filter(Boolean).join(' · ')}
              </p>
            </div>
            {mayCast && (
              <ActionButton
                small
                disabled={!isAffordable(each) && t('san.why.mana')}
                action={castAction(table, t, character, each.id)}
              >
                {t('san.cast.submit')}
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
    </Block>
  )
}
