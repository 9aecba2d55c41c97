packages:
  - packages/*
  - apps/*

# pnpm builds a git dependency after a plain `pnpm install`, which should fetch only the root's. Use `npm run setup`.
recursiveInstall: false

allowBuilds:
  esbuild: false
  # The tests' Yjs server imports this database and never opens it.
  leveldown: false

overrides:
  # Only a test and benchmark peer, whose declared range stops one release short of the three that we use.
  'postprocessing>three:peer': '>=0.168.0'
  # oxlint runs this plugin.
  'eslint-plugin-boundaries>eslint': '-'
