# Each layer uses only those above it.
add_subdirectory(support)
add_subdirectory(mc)
add_subdirectory(isa)
add_subdirectory(ir)
add_subdirectory(formats/elf)
add_subdirectory(formats/bundle)
add_subdirectory(formats/dwarf)
add_subdirectory(formats/object)
