wavehone_layer(passes
  SOURCES align/align.cpp align/fragments.cpp align/search.cpp compact/compact.cpp cse/cse.cpp
          dce/dce.cpp dpp/cleanup.cpp dpp/combine.cpp dpp/dpp.cpp dpp/exec_modes.cpp dpp/move.cpp
          dpp/wide_moves.cpp fold/constant_folding.cpp fold/copy_propagation.cpp fold/fold.cpp
          fold/fold_operand.cpp fold/mir_agpr.cpp fold/mir_carry.cpp fold/mir_frame.cpp
          fold/mir_m0.cpp fold/output_modifiers.cpp hoist/hoist.cpp mfma/mfma.cpp mfma/mir_banks.cpp
          mfma/mir_chains.cpp mfma/mir_pressure.cpp schedule/block_scheduler.cpp schedule/graph.cpp
          schedule/hints.cpp schedule/list_scheduler.cpp schedule/objective.cpp schedule/plan.cpp
          schedule/planner.cpp schedule/pressure.cpp schedule/region.cpp schedule/rename.cpp
          schedule/restraints.cpp schedule/schedule.cpp schedule/search.cpp schedule/unpack.cpp
          shrink/shrink.cpp shrink/swap.cpp shrink/use_vcc.cpp simplify/fusion.cpp
          simplify/identities.cpp simplify/induction.cpp simplify/move_pairs.cpp
          simplify/packed_halves.cpp simplify/permutes.cpp simplify/placement.cpp
          simplify/simplify.cpp simplify/sweep.cpp vopd/bank_renamer.cpp vopd/vopd.cpp
  USES analysis checks regalloc timing)
