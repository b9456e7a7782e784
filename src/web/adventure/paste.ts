import { isHardWrapped } from '../../table/adventure/printed/lines.ts'
import { isMarkdown, reflow } from '../../table/adventure/printed/reflow.ts'

function isFewWords(text: string): boolean {
  return text.split(/\s+/, 9).length <= 8
}

/** What to put in a page for what is on the clipboard. */
export async function pastedMarkdown({ html, text }: { html: string; text: string }): Promise<string> {
  const words = text.trim()
  if (words !== '' && !/[\n\r\t]/.test(words) && (html === '' || isFewWords(words))) return text
  // Code editors and PDF readers offer HTML too, which only says how their lines look.
  if (!/<(?:h[1-6]|li|table)\b|mso-list:\s*l\d/i.test(html) && words !== '') {
    if (isFewWords(words) || isMarkdown(text)) return text
    if (isHardWrapped(text) || !/<p\b/i.test(html)) return reflow(text)
  }
  return (await import('../../table/adventure/html.ts')).markdownOfHtml(html) || text
}
