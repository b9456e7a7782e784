// The ways in which Foundry and its tools store documents: NeDB, LevelDB, JSON and YAML.
import { parse as parseYaml, YAMLError } from 'yaml'
import { isRecord } from '../../engine/data.ts'
import { parseJson } from '../files/json.ts'
import type { Data, Skipped } from './documents.ts'
import { refuse, word } from './words.ts'

export interface Stored {
  documents: Data[]
  broken: Skipped[]
}

function recordIn(json: string): Data | undefined {
  try {
    const value: unknown = JSON.parse(json)
    return isRecord(value) ? value : undefined
  } catch {
    return undefined
  }
}

/** Damaged JSON may still show whose it was. */
function nameIn(json: string): string {
  return /"name"\s*:\s*"([^"\\]{1,80})"/.exec(json)?.[1] ?? ''
}

/** One document a line. A later line replaces the one of its `_id`, or deletes it. */
export function readNedb(text: string, file: string): Stored {
  const documents = new Map<unknown, Data>()
  const broken: Skipped[] = []
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === '') continue
    const data = recordIn(line)
    if (!data) {
      const reason = word('foundryFile.brokenLine', { file, line: index + 1 })
      broken.push({ name: nameIn(line) || `${file}:${index + 1}`, type: 'line', reason })
    } else if (data.$$deleted === true) documents.delete(data._id)
    else if (!('$$indexCreated' in data || '$$indexRemoved' in data)) documents.set(data._id ?? index, data)
  }
  if (documents.size === 0 && broken.length > 1) refuse('foundryNotAPack')
  return { documents: [...documents.values()], broken }
}

function storedIn(values: readonly unknown[]): Stored {
  if (values.length === 0 || !values.every(isRecord)) refuse('foundryNotADocument')
  return { documents: values as Data[], broken: [] }
}

/** A document, or a list of them. */
export function readJson(text: string): Stored {
  return storedIn([parseJson(text)].flat())
}

export function readYaml(text: string): Stored {
  try {
    return storedIn([parseYaml(text.replace(/\r\n?/g, '\n'), { logLevel: 'error', maxAliasCount: 20 })].flat())
  } catch (thrown) {
    if (thrown instanceof YAMLError || thrown instanceof ReferenceError || thrown instanceof RangeError)
      refuse('foundryYaml', { line: (thrown as Partial<YAMLError>).linePos?.[0].line ?? 1 })
    throw thrown
  }
}

/** What a LevelDB folder holds. `isDamaged` if the database says that it has dropped some of it. */
export interface LevelRecords {
  records: [key: string, value: string][]
  isDamaged: boolean
}

/** `!actors!<id>` lists the ids of its items, and each of these is stored apart, as `!actors.items!<id>.<item>`. */
export function readLevel({ records, isDamaged }: LevelRecords, file: string): Stored {
  const values = new Map(records.map(([key, value]) => [key, recordIn(value)]))
  const broken: Skipped[] = records
    .filter(([key]) => !values.get(key))
    .map(([key, value]) => ({
      name: nameIn(value) || key,
      type: 'line',
      reason: word('foundryFile.brokenKey', { file }),
    }))
  if (isDamaged) broken.push({ name: file, type: 'pack', reason: word('foundryFile.partlyLost') })

  function whole(collection: string, id: string, data: Data): Data {
    // One that is missing stays an id, which the reader of its parent reports.
    const children = (field: string): unknown =>
      (data[field] as unknown[]).map(
        (child) => (typeof child === 'string' && values.get(`!${collection}.${field}!${id}.${child}`)) || child,
      )
    const lists = ['items', 'effects', 'pages', 'results'].filter((field) => Array.isArray(data[field]))
    return { ...data, ...Object.fromEntries(lists.map((field) => [field, children(field)])) }
  }
  const documents = [...values].flatMap(([key, data]) => {
    const [, collection, id] = /^!(\w+)!(.+)$/.exec(key) ?? []
    return data && collection && id && collection !== 'users' ? [whole(collection, id, data)] : []
  })
  return { documents, broken }
}
