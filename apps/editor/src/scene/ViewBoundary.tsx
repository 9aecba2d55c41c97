import { Component, type ReactNode } from 'react'
import { causeOf } from '../messages.ts'

/** A view that fails, as without WebGL, leaves the rest standing, so the document can still be saved or undone. */
export class ViewBoundary extends Component<{ children: ReactNode }, { cause: string | null }> {
  override state: { cause: string | null } = { cause: null }

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: causeOf(error) }
  }

  override render(): ReactNode {
    if (this.state.cause === null) return this.props.children
    return (
      <div className="empty failed" role="alert">
        <strong>The view cannot be drawn</strong>
        {this.state.cause}
        <button type="button" className="button outlined" onClick={() => this.setState({ cause: null })}>
          Try again
        </button>
      </div>
    )
  }
}
