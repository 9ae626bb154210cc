find_package(Threads REQUIRED)
wavehone_layer(support
  SOURCES address_map.cpp diagnostic.cpp diff.cpp file_attributes.cpp files.cpp input_file.cpp
          limits.cpp malloc_tuning.cpp parallel.cpp spill_buffer.cpp text.cpp
  USES llvm wavehone_fmt Threads::Threads)
