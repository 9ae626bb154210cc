wavehone_layer(formats_bundle
  SOURCES bundle.cpp codec.cpp compressed_bundle.cpp container.cpp stored_bundle.cpp
  USES formats_elf support)
