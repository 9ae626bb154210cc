wavehone_layer(formats
  SOURCES archive.cpp foreign.cpp npy.cpp open.cpp source_sniffer.cpp coverage/closed_cfg.cpp
          coverage/unfollowed_flow.cpp coverage/unread_code.cpp
  USES formats_assembly formats_bundle formats_disasm formats_mir formats_object)
