wavehone_layer(support
  SOURCES address_map.cpp diagnostic.cpp files.cpp text.cpp
  USES fmt::fmt)
