import type { WebGLRenderer } from 'three'

const NAME = 'WEBGL_provoking_vertex'

interface Extension {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: GLenum
  readonly PROVOKING_VERTEX_WEBGL: GLenum
  provokingVertexWEBGL(convention: GLenum): void
}

/**
 * The id reaches the fragment shader as a `flat` varying. WebGL takes those from a triangle's last vertex, for which
 * Metal must rewrite the indices of every draw and Direct3D add a geometry shader. From the first, neither need.
 */
export class ProvokingVertex {
  private readonly renderer: WebGLRenderer
  private extension: Extension | null = null
  /** The app's own convention. */
  private own: GLenum | undefined
  private current: GLenum | undefined

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
  }

  /** Asking for the app's convention is a round trip to the GPU process, so work done in every frame does not. */
  begin(askAgain: boolean): void {
    const { extensions } = this.renderer
    // `get` alone would log a warning where the extension is missing.
    this.extension = extensions.has(NAME) ? (extensions.get(NAME) as Extension) : null
    if (this.extension && (askAgain || this.own === undefined)) {
      this.own = this.renderer.getContext().getParameter(this.extension.PROVOKING_VERTEX_WEBGL)
    }
    this.current = this.own
  }

  /** Whether `choose` has any effect. Call `begin` first. */
  get canChoose(): boolean {
    return this.extension !== null
  }

  /** A shader with flat varyings of its own keeps the app's convention if it can, or it would draw something else. */
  choose(convention: 'first' | 'own'): void {
    const { extension } = this
    const wanted = convention === 'first' ? extension?.FIRST_VERTEX_CONVENTION_WEBGL : this.own
    if (extension && wanted !== this.current) extension.provokingVertexWEBGL((this.current = wanted!))
  }

  /** A restored context starts from the default again. */
  forget(): void {
    this.own = undefined
  }
}
