import { loadStatBlockReader, type StatBlockReader } from '../../table/stat-blocks/reader.ts'
import { readerHook } from '../core/reader-hook.ts'

/** Nothing, until the game's words have loaded. It follows the campaign's own lists. */
export const useStatBlockReader: () => StatBlockReader | undefined = readerHook(loadStatBlockReader)
