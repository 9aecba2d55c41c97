/** How the document is looked at. None of it is saved or undone. */
export interface ViewState {
  showsIds: boolean
}

export const PLAIN_VIEW: ViewState = { showsIds: false }
