name: zobench-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - numpy=2.5
  - scipy=1.18
  - numba=0.68
  - pytorch-cpu=2.10
  - jax=0.10
  - jaxlib=0.10=cpu*
  - threadpoolctl=3.7
  # PyTorch would bring in MKL, whose matrix products are slower on AMD processors.
  - libblas=*=*openblas
