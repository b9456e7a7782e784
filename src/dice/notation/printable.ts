/** Keeps quoted text on one line and harmless in a terminal: no control or text-direction characters. */
export function printable(text: string): string {
  return text.replace(/[\t-\r\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd')
}
