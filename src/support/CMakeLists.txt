find_package(Threads REQUIRED)
wavehone_layer(support
  SOURCES address_map.cpp diagnostic.cpp diff.cpp faults.cpp file_attributes.cpp files.cpp heap.cpp
          input_file.cpp limits.cpp parallel.cpp spool.cpp text.cpp
  USES wavehone_fmt Threads::Threads)
