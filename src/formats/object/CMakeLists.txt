wavehone_layer(formats_object
  SOURCES changed_registers.cpp code_object.cpp descriptor.cpp header.cpp launch_limits.cpp
          lifter.cpp loader.cpp metadata.cpp move_addresses.cpp register_counts.cpp relocations.cpp
          stale_locations.cpp symbolize.cpp vgpr_msbs.cpp writer.cpp cfg_recovery/build_cfg.cpp
          cfg_recovery/code_map.cpp cfg_recovery/discover.cpp cfg_recovery/pc_relative.cpp
  USES analysis formats_dwarf formats_elf ir)
