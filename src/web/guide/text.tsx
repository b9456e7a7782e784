import { createElement, Fragment, type ReactNode } from 'react'
import { type Nested, nested } from '../../table/story/markdown.ts'
import { anchorOf, type Page, type Place, pictureAt, placeOf } from './pages.ts'

interface Props {
  page: Page
  onGo(place: Place): void
}

export function Text({ page, onGo }: Props): ReactNode {
  function link(address: string, words: ReactNode): ReactNode {
    if (/^https?:/.test(address))
      return (
        <a href={address} target="_blank" rel="noreferrer">
          {words}
        </a>
      )
    const place = placeOf(address, page.file)
    if (!place) return words
    // Not an anchor: what follows the # in the address bar is the table's route.
    return (
      <button type="button" onClick={() => onGo(place)}>
        {words}
      </button>
    )
  }

  function draw(node: Nested): ReactNode {
    const { token } = node
    const inner = drawAll(node.children)
    switch (token.type) {
      case 'inline':
        return drawAll(nested(token.children ?? []))
      case 'text':
        return token.content
      case 'softbreak':
        return ' '
      case 'code_inline':
        return <code>{token.content}</code>
      case 'fence':
        return <pre>{token.content}</pre>
      case 'link_open':
        return link(String(token.attrGet('href')), inner)
      case 'image': {
        const address = pictureAt(String(token.attrGet('src')), page.file)
        return (
          <a href={address} target="_blank" rel="noreferrer">
            <img src={address} alt={token.content} />
          </a>
        )
      }
      case 'heading_open':
        return createElement(token.tag, { 'data-anchor': anchorOf(node), tabIndex: -1 }, inner)
      case 'table_open':
        return (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <div className="guide-table" tabIndex={0}>
            <table>{inner}</table>
          </div>
        )
      default:
        return token.hidden ? inner : createElement(token.tag, null, inner)
    }
  }

  function drawAll(nodes: Nested[]): ReactNode {
    return nodes.length === 0 ? undefined : createElement(Fragment, null, ...nodes.map(draw))
  }

  return drawAll(page.blocks)
}
