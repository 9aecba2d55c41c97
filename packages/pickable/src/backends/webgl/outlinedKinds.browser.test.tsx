import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { describeOutlines } from '../../testing/contract/outlines.tsx'
import { PLAIN } from '../../testing/contract/variants.ts'
import { WEBGL } from '../../testing/webglBackend.ts'

// On a page of its own: after some dozens of canvases, WebKit takes away the context in which troika keeps its glyphs.
describeOutlines({ backend: WEBGL, kinds: KINDS, variants: [PLAIN] })
