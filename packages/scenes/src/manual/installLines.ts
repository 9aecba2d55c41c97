const LIBRARY = 'react-three-pickable'
const TARBALL = './react-three-pickable-0.2.0.tgz'
const ALWAYS = ['three', '@react-three/fiber']
const COMPOSER = '@react-three/postprocessing'
// The range of three that postprocessing declares stops one release short, and npm would refuse it.
const COMPOSER_COMMANDS = [
  `npm pkg set 'overrides.postprocessing.three=$three'`,
  `npm install ${COMPOSER} postprocessing`,
]

/** The comment that heads a copied example, naming each package that these modules come from. */
export function installLines(modules: string[]): string {
  const packages = new Set([...ALWAYS, ...modules.map((from) => /^(@[^/]+\/)?[^/]+/.exec(from)![0])])
  const commands = [
    `npm install ${TARBALL} ${[...packages].filter((name) => ![LIBRARY, 'react', COMPOSER].includes(name)).join(' ')}`,
    'npm install -D @types/three',
    ...(packages.has(COMPOSER) ? COMPOSER_COMMANDS : []),
  ]
  const heading =
    "// The whole src/App.tsx of a React app. Copy in what `npm run tarball` makes in the library's clone, then:"
  return [heading, ...commands].join('\n//   ')
}
