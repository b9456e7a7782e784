import type { Bundle, BundleOptions, ImportResult } from '../../table/adventure/bundle.ts'
import { overLimit } from '../../table/files/sizes.ts'
import { bundleMegabytes } from '../../table/routes.ts'
import { refuse } from '../../table/words.ts'
import { call } from '../core/network/api.ts'
import type { TableClient } from '../core/table.ts'

/** Imports a bundle into the GM's campaign, or throws a `Refusal`. */
export async function importBundle(
  { token }: Pick<TableClient, 'token'>,
  { content, characters, pages }: Partial<Bundle>,
  options: BundleOptions = {},
): Promise<ImportResult> {
  const body = new Blob([JSON.stringify({ content, characters, pages, ...options })])
  if (body.size > bundleMegabytes * 2 ** 20) refuse('fileTooLarge', overLimit(bundleMegabytes, body.size))
  return call('POST bundle', token, body)
}
