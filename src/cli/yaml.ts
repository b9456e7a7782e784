import { own } from '../engine/data.ts'
import { Refusal } from '../engine/words/label.ts'
import { parseYaml } from '../table/files/yaml.ts'
import { readText } from './input.ts'
import type { Message, Terminal } from './terminal.ts'

const causes: Record<string, Message> = {
  DUPLICATE_KEY: 'yaml.duplicate',
  TAB_AS_INDENT: 'yaml.tab',
  MULTIPLE_DOCS: 'yaml.several',
}

/** Hands a file's YAML or JSON to `work`. A refusal then names the file and the line. */
export async function withYaml<T>(path: string, terminal: Terminal, work: (value: unknown) => Promise<T>): Promise<T> {
  const file = path === '-' ? terminal.say('file.standardInput') : path
  const complain = (cause: string, line?: number): never =>
    line === undefined
      ? terminal.complain('file.at', { file, cause })
      : terminal.complain('file.atLine', { file, line, cause })
  const { value, lineOf } = parseYaml(await readText(path, terminal), (fault) =>
    fault
      ? complain(terminal.say(own(causes, fault.code) ?? 'yaml.syntax', { column: fault.col }), fault.line)
      : complain(terminal.say('yaml.alias')),
  )
  try {
    return await work(value)
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown
    return complain((await terminal.translator())(thrown.reason), lineOf(thrown.place ?? []))
  }
}
