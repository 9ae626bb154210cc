# Short cuts over CMake. Each installs the Debian packages that it lacks, except under conda.
#
#   make         build build/wavehone
#   make demo    optimise a sample kernel
#   make test    run the tests
#   make lint    check the format and run the linters
#   make format  rewrite the sources in the project's format

BUILD ?= build
CMAKE_FLAGS ?=
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

# CMake reads these when it first meets a build folder. Set CC and CXX for another compiler.
ifeq ($(origin CXX),default)
  export CC := clang-22
  export CXX := clang++-22
  export LDFLAGS += -fuse-ld=lld
endif

# conda's LLVM comes before the system's, and keeps FileCheck and its like off the path.
ifneq ($(and $(CONDA_PREFIX),$(wildcard $(CONDA_PREFIX)/bin/llvm-config)),)
  override CMAKE_FLAGS += -DLLVM_CONFIG=$(CONDA_PREFIX)/bin/llvm-config
  export PATH := $(CONDA_PREFIX)/libexec/llvm:$(PATH)
endif

.PHONY: all demo test lint format clean configure
.NOTPARALLEL:

all: configure
	cmake --build $(BUILD) --parallel $(JOBS) --target wavehone

demo: all
	$(BUILD)/wavehone opt examples/attention.s -o $(BUILD)/attention.opt.s

test: configure
	cmake --build $(BUILD) --parallel $(JOBS)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error

lint: configure
	tools/lint $(BUILD)

format:
	tools/lint --format

clean:
	cmake --build $(BUILD) --target clean

configure:
	@tools/install-packages build
	cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING $(CMAKE_FLAGS)
