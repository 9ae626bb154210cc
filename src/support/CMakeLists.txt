wavehone_layer(support
  SOURCES address_map.cpp diagnostic.cpp diff.cpp files.cpp text.cpp
  USES fmt::fmt)
