import { Component, type ReactElement, type ReactNode } from 'react'
import { keepWheelForPage } from './keepWheelForPage.ts'
import './exampleFrame.css'

interface ExampleFrameProps {
  /** The example is tried again whenever these change. */
  args: object
  /** It stands among text, which the wheel must go on scrolling. */
  isInPage: boolean
  children: ReactNode
}

interface ExampleFrameState {
  argsText: string
  message: string | null
}

/** Gives an example its size, and shows what it throws in its place. A control passes through bad values as it is edited. */
export class ExampleFrame extends Component<ExampleFrameProps, ExampleFrameState> {
  override state: ExampleFrameState = { argsText: '', message: null }

  static getDerivedStateFromError(error: unknown): Partial<ExampleFrameState> {
    return { message: error instanceof Error ? error.message : String(error) }
  }

  static getDerivedStateFromProps({ args }: ExampleFrameProps, state: ExampleFrameState): ExampleFrameState | null {
    const argsText = JSON.stringify(args)
    return argsText === state.argsText ? null : { argsText, message: null }
  }

  override render(): ReactElement {
    const { isInPage, children } = this.props
    const { message } = this.state
    return (
      <div className="example-frame" data-in-page={isInPage} onWheelCapture={isInPage ? keepWheelForPage : undefined}>
        {message === null ? (
          children
        ) : (
          <div className="example-error" role="alert">
            <strong>{message}</strong>
            <p>The example comes back when you change or reset a control.</p>
          </div>
        )}
      </div>
    )
  }
}
