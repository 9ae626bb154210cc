wavehone_layer(checks
  SOURCES call_boundaries.cpp check.cpp comparison.cpp diagnose.cpp fixups.cpp foreign_loads.cpp
          messages.cpp registry.cpp repair.cpp trim_nops.cpp violations.cpp
          mistakes/control_flow.cpp mistakes/descriptor_limits.cpp mistakes/lds_footprints.cpp
          mistakes/lds_races.cpp mistakes/rules.cpp mistakes/unset_registers.cpp
          mistakes/work_item_values.cpp mistakes/write_backs.cpp
          paths/calls.cpp paths/feasible_paths.cpp paths/scalar_facts.cpp
  USES formats hazards waits)
