import type { Game } from '../../../engine/game.ts'
import { type JsonSchema, jsonSchemaOf } from '../../../engine/json-schema.ts'
import type { Field } from '../../core/forms/fields.ts'
import { capitalised } from '../../core/text.ts'
import { type Translator, wordFor } from '../words.ts'

function fieldOf(t: Translator, name: string, node: JsonSchema): Field {
  // What follows a colon is help. For a choice it lists what the command line takes, which the buttons replace.
  const [words = '', help] = t(wordFor('quick', name)).split(/\s?:\s/)
  const label = capitalised(words)
  if (node.enum) {
    const options = node.enum.map((value) => ({
      value,
      label: node.words ? t({ key: `${node.words}.${value}` }) : String(value),
    }))
    return { kind: 'choice', name, label, options, value: node.default as string | undefined }
  }
  const common = { name, label, ...(help && { hint: capitalised(help) }) }
  if (node.type === 'boolean') return { kind: 'flag', ...common, value: node.default === true }
  const { minimum: min = -Infinity, maximum: max = Infinity } = node
  const start = typeof node.default === 'number' && { value: node.default, signed: min < 0 }
  return { kind: 'number', ...common, min, max, ...start }
}

/** The form of a game's quick check, from its schema. */
export function quickFields(t: Translator, { quickCheck }: Game): Field[] {
  const { properties = {} } = jsonSchemaOf(quickCheck.args)
  return Object.entries(properties).map(([name, node]) => fieldOf(t, name, node))
}
