packages:
  - machines
  - packages/*
onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
  - node-pty
