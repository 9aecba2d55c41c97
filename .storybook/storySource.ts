import type { Decorator } from '@storybook/react-vite'
import { emitTransformCode } from 'storybook/preview-api'

/** A story's own text without its test, for stories that name no example. */
export function withoutPlay(source: string): string {
  return source.replace(/,\n {2}(?:async )?play\b[\s\S]*?(?=,\n {2}\w|\n\}$)/, '')
}

/** The Code panel applies `docs.source.transform` only to what a story sends it. */
export const withCodePanel: Decorator = (story, context) => {
  void emitTransformCode(context.parameters.docs.source.originalSource ?? '', context)
  return story()
}
