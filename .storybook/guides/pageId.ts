/** The Storybook id of a Markdown file, whose `path` starts at the repository's root. */
export function pageId(path: string): string {
  if (path === 'README.md') return 'introduction'
  const name = path.replace(/^docs\/|\.md$/g, '').toLowerCase()
  return name.includes('/') ? name.replaceAll('/', '-') : `guides-${name}`
}
