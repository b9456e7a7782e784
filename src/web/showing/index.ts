export { PagePicture } from './page-picture.tsx'
export { ShowButton } from './show-button.tsx'
export { shownOf } from './shown.ts'
export { ShownView } from './shown-view.tsx'
