/** Not among the shell's messages, which every player loads. */
export const guideTitle = { fr: 'Guide du meneur', en: 'GM’s guide' }
