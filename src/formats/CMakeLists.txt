wavehone_layer(formats LLVM
  SOURCES archive.cpp closed_graph.cpp flow_gaps.cpp npy.cpp open.cpp source_sniffer.cpp
          unread_code.cpp
  USES formats_assembly formats_bundle formats_listing formats_mir formats_object)
