name: zobench-peers-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - numpy=2.5
  - ruff=0.16
  - mypy=1.20
