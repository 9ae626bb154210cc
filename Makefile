# Short cuts over CMake. Each installs the Debian packages that it lacks, except under conda.
#
#   make              build build/wavehone
#   make demo         optimise a tuned attention kernel
#   make test         run the tests
#   make test-triton  run the tests that need Triton and PyTorch, which take 2 GB to install
#   make sanitize     run the tests under ASan and UBSan
#   make fuzz         fuzz each of our parsers for FUZZ_SECONDS
#   make coverage     run the tests, and report the lines that they cover
#   make figures      print the README's figures for benchmarks/kernels
#   make bench        time wavehone beside LLVM's tools and Triton's interpreter; see BENCH_FLAGS
#   make lint         check the format and run the linters
#   make format       rewrite the sources in the project's format
#
#   make install      install the program, the library and the manual under PREFIX
#   make package      write a .deb and a tarball to build/packages
#   make wheel        write the Python package's wheel there
#   make library      build build/libwavehone.so

BUILD ?= build
# For benchmarks/run.py, such as --objects=aiter/hsa or --only=run
BENCH_FLAGS ?=
CMAKE_FLAGS ?=
FUZZ_SECONDS ?= 60
PREFIX ?= /usr/local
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

LLVM_TOOLS = $(shell $(if $(CONDA_PREFIX),llvm-config,llvm-config-22) --bindir)

.PHONY: all demo test sanitize fuzz coverage figures bench lint format clean configure
.PHONY: library installed install package wheel test-triton
.NOTPARALLEL:

all: configure
	cmake --build $(BUILD) --parallel $(JOBS) --target wavehone

demo: all
	$(BUILD)/wavehone opt benchmarks/kernels/attention-128x64x128.gfx942.s --lds=32768 --block=256 \
	  -o $(BUILD)/attention.opt.s

test: configure
	@tools/install-packages package
	@tools/install-packages test
	cmake --build $(BUILD) --parallel $(JOBS)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error

# LLVM's libraries do not unpoison the memory that its headers poison in our code.
sanitize fuzz: export ASAN_OPTIONS := allow_user_poisoning=0
sanitize fuzz: export UBSAN_OPTIONS := print_stacktrace=1
SANITIZED = BUILD=$(BUILD)-sanitize \
  CMAKE_FLAGS="$(CMAKE_FLAGS) -DWAVEHONE_SANITIZE=address -DWAVEHONE_FUZZ=ON"

sanitize:
	@tools/install-packages sanitize
	$(MAKE) test $(SANITIZED)

fuzz:
	@tools/install-packages sanitize
	$(MAKE) configure $(SANITIZED)
	FUZZ_SECONDS=$(FUZZ_SECONDS) cmake --build $(BUILD)-sanitize --parallel $(JOBS) --target fuzz

coverage:
	@tools/install-packages sanitize
	rm -rf $(BUILD)-coverage/profiles
	$(MAKE) test BUILD=$(BUILD)-coverage CMAKE_FLAGS="$(CMAKE_FLAGS) -DWAVEHONE_COVERAGE=ON"
	tools/coverage-report $(BUILD)-coverage $(LLVM_TOOLS)

figures: all
	python3 -B benchmarks/figures.py $(BUILD)/wavehone

bench: all
	python3 -B benchmarks/run.py $(BUILD)/wavehone --llvm-tools=$(LLVM_TOOLS) \
	  --assembly=$(or $(wildcard ../shared/conformance/triton),benchmarks/kernels) $(BENCH_FLAGS)

test-triton: all library
	WAVEHONE_BUILD=$(BUILD) tools/python --torch -B -m pytest tests/triton

library: configure
	cmake --build $(BUILD) --parallel $(JOBS) --target wavehone_library

installed: configure
	cmake --build $(BUILD) --parallel $(JOBS) --target wavehone_installed

install: installed
	cmake --install $(BUILD) --prefix $(PREFIX) --strip

package: installed
	@tools/install-packages package
	cpack --config $(BUILD)/CPackConfig.cmake

wheel: all library
	tools/python -m pip wheel . --no-deps --no-build-isolation --wheel-dir $(BUILD)/packages \
	  --config-settings=cmake.define.WAVEHONE_BUILD=$(abspath $(BUILD))

# Without the precompiled header, clang-tidy needs no build, and finds a missing #include.
lint:
	$(MAKE) configure BUILD=$(BUILD)-lint CMAKE_FLAGS="$(CMAKE_FLAGS) -DWAVEHONE_PCH=OFF"
	tools/lint $(BUILD)-lint

format:
	tools/lint --format

clean:
	cmake --build $(BUILD) --target clean

configure:
	@tools/install-packages build
	cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING $(CMAKE_FLAGS)
