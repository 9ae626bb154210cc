# Makes plain.hipfb and packed.hipfb, for two supported targets and one that is not.
set -e
targets=host-x86_64-unknown-linux-gnu
inputs=--input=/dev/null
for target in gfx803 gfx90a:xnack- gfx1030; do
  cpu=${target%:*}
  llvm-mc -triple=amdgcn-amd-amdhsa -mcpu="$cpu" -filetype=obj "$(dirname "$0")/kernel.s" -o "$cpu.o"
  ld.lld -shared "$cpu.o" -o "$cpu.so"
  targets="$targets,hipv4-amdgcn-amd-amdhsa--$target"
  inputs="$inputs --input=$cpu.so"
done
clang-offload-bundler --type=o --bundle-align=4096 --targets="$targets" $inputs --output=plain.hipfb
clang-offload-bundler --type=o --compress --targets="$targets" $inputs --output=packed.hipfb
