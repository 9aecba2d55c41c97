import { MAX_CHARACTERS } from './limits.ts'
import { UrdfError } from './UrdfError.ts'

export const XACRO_ADVICE = 'Expand the file first: xacro robot.urdf.xacro > robot.urdf'

/** Removes what ROS lets pass and a strict parser does not. Line numbers stay as they are. */
function tidied(xml: string): string {
  return xml
    .replace(/^\uFEFF+/, '')
    .replace(/<!--[^]*?-->|<!--[^]*|<!\[CDATA\[[^]*?(?:\]\]>|$)|<\?xml\s[^<>]*\?>/g, (skipped) =>
      skipped.startsWith('<!--') && !skipped.endsWith('-->') ? skipped : skipped.replace(/[^\n]+/g, ''),
    )
}

/** Old Gazebo tags, such as `<sensor:camera>`, and attributes such as `drake:acceleration` often lack a namespace. */
function withoutPrefixes(xml: string): string {
  return xml.replace(/(<\/?\w+):/g, '$1_').replace(/(\s\w+):(?=[\w.-]+\s*=\s*["'])/g, '$1_')
}

/** ROS takes an `&` that starts no entity as itself, as in `nuts&bolts.stl`. */
function withEscapedAmpersands(xml: string): string {
  return xml.replace(/&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/g, '&amp;')
}

/** The `<robot>` element of a file. */
export function robotElementOf(xml: string): Element {
  if (xml.length > MAX_CHARACTERS) {
    throw new UrdfError(`The file has ${xml.length} characters, and the limit is ${MAX_CHARACTERS}.`)
  }
  if (xml.includes('\0')) throw new UrdfError('The file is binary, or UTF-16 that was read as UTF-8. Save it as UTF-8.')
  const text = tidied(xml)
  if (text.trim() === '') throw new UrdfError('The file is empty: it has no <robot>.')
  // A few nested entities can expand far beyond the size limit.
  if (text.includes('<!ENTITY')) throw new UrdfError('<!ENTITY> is not supported. Write the values out.')
  const macro = /<xacro:[\w.-]+/.exec(text)
  if (macro) throw new UrdfError(`${macro[0]}> is unexpanded xacro. ${XACRO_ADVICE}`)

  const parsed = new DOMParser().parseFromString(withEscapedAmpersands(withoutPrefixes(text)), 'application/xml')
  const failure = parsed.querySelector('parsererror')
  if (failure) throw new UrdfError(`Malformed XML: ${(failure.querySelector('div') ?? failure).textContent.trim()}`)
  const root = parsed.documentElement
  if (root.tagName !== 'robot') throw new UrdfError(`The top element is <${root.tagName}>, and a URDF's is <robot>.`)
  return root
}
