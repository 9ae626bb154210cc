# Everything that `make demo` and `make test` need, for machines without root or without Debian:
#   micromamba create -y -f environment.yml && micromamba run -n wavehone make demo
name: wavehone
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang=22
  - clangxx=22
  - clang-tools=22
  - compiler-rt=22
  - lld=22
  - llvmdev=22
  - llvm-tools=22
  - lit=22
  - cmake>=3.25
  - make
  - ninja
  - ccache
  - cli11
  - fmt=9
  - gtest
  - gmock
  - libz3
  - nlohmann_json
  - tomlplusplus
  - zlib
  - zstd
  - python>=3.11
  - numpy
  - pytest
  - mypy
  - pip
  - scikit-build-core
  - pkg-config
