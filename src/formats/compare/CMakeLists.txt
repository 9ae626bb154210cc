wavehone_layer(formats_compare
  SOURCES code_layout.cpp compare.cpp data.cpp interface.cpp mir_context.cpp notes.cpp
          object_view.cpp packaging.cpp segments.cpp
  USES formats_bundle formats_object)
