import { keepWheelForPage } from '@pickable/scenes/manual/keepWheelForPage.ts'
import type { ReactElement } from 'react'

/** A story in a frame of its own, since a whole app takes its window's size and address. */
export function LiveApp({ storyId, renderer }: { storyId: string; renderer: string }): ReactElement {
  const address = `iframe.html?viewMode=story&id=${storyId}&globals=renderer:${renderer}`
  return (
    <>
      {/* oxlint-disable-next-line react/iframe-missing-sandbox -- It is a page of this site. */}
      <iframe
        key={address}
        className="guide-app"
        title="The app, running"
        src={address}
        onLoad={({ currentTarget }) => currentTarget.contentWindow?.addEventListener('wheel', keepWheelForPage, true)}
      />
      <p>
        <small className="manual-mouse-only">Hold Ctrl or Cmd to zoom with the wheel. </small>
        <small>
          <a href={address} target="_blank" rel="noreferrer">
            Open the app in its own tab
          </a>
        </small>
      </p>
    </>
  )
}
