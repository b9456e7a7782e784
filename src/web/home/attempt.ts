import { notify, reasonOf } from '../core/notices.ts'
import { useT } from './words.ts'

/** As `attempt`, but words the refusal here: its notice may be shown where the words of backups and files are not loaded. */
export function useAttempt(): (work: () => unknown) => Promise<boolean> {
  const t = useT()
  return async (work) => {
    try {
      await work()
      return true
    } catch (thrown) {
      notify({ text: t(reasonOf(thrown)) }, 'refusal')
      return false
    }
  }
}
