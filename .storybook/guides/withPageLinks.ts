import { pageId } from './pageId.ts'

const CODE_OR_LINK = /^```.*?^```|(!?)\[((?:`[^`]*`|[^\]`])*)\]\((?!https?:|#)([^)#]+)(#[^)]*)?\)|`[^`\n]*`/gms
const PAGE = /^(README|CHANGELOG|docs\/.*)\.md$/

/**
 * Turns the links between files of the Markdown at `path` into links between Storybook's pages. `files` has the address
 * of each picture and download by its path. Any other file is not on the site, so its path is given in words.
 */
export function withPageLinks(text: string, path: string, files: Record<string, string>): string {
  return text.replaceAll(CODE_OR_LINK, (whole, mark: string, label: string, target?: string, anchor: string = '') => {
    if (!target) return whole
    const file = new URL(target, `file:///${path}`).pathname.slice(1)
    if (PAGE.test(file)) return `[${label}](?path=/docs/${pageId(file)}--docs${anchor})`
    return files[file] ? `${mark}[${label}](${files[file]})` : `${label} (\`${file}\` in the repository)`
  })
}
