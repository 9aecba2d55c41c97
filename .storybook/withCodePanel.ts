import type { Decorator } from '@storybook/react-vite'
import { emitTransformCode } from 'storybook/preview-api'

/** The Code panel applies `docs.source.transform` only to what a story sends it. */
export const withCodePanel: Decorator = (story, context) => {
  void emitTransformCode(context.parameters.docs.source.originalSource ?? '', context)
  return story()
}
