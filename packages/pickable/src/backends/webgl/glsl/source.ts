export type Chunks = Readonly<Record<string, string | undefined>>

export function withoutComments(source: string): string {
  return source.replaceAll(/\/\/(?:\\\r?\n|[^\n])*|\/\*[\s\S]*?\*\//g, ' ')
}

/** As three does it, but from the given chunks. An unknown one is left for three to report. */
export function withIncludes(source: string, chunks: Chunks): string {
  return source.replaceAll(/^[ \t]*#include +<([\w./]+)>/gm, (line, name: string) => {
    const chunk = chunks[name]
    return chunk === undefined ? line : withIncludes(chunk, chunks)
  })
}

export function hashOf(text: string): number {
  let hash = 0
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0
  return hash
}
