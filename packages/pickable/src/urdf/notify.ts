/** A handler of the app's that throws is reported, and the robot still loads. */
export function notify<Detail>(handler: ((detail: Detail) => void) | undefined, detail: Detail): void {
  try {
    handler?.(detail)
  } catch (error) {
    console.error(error)
  }
}
