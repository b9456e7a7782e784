import { type CheckReader, loadCheckReader } from '../../../table/story/checks.ts'
import { readerHook } from '../../core/reader-hook.ts'

/** Nothing, until the game's wording has loaded. It follows the campaign's own skills. */
export const useCheckReader: () => CheckReader | undefined = readerHook(loadCheckReader)
