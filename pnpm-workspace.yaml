packages:
  - packages/*
  - apps/*

allowBuilds:
  esbuild: false

overrides:
  # Only a test and benchmark peer, whose declared range stops one release short of the three that we use.
  'postprocessing>three:peer': '>=0.168.0'
