# The built-in layouts, parsed and packed as core/layout/packing.h describes.

if(CMAKE_CROSSCOMPILING)
  find_program(HEXFORM_PACK_LAYOUTS pack_layouts REQUIRED DOC "pack_layouts, from a build for this machine")
  set(packer ${HEXFORM_PACK_LAYOUTS})
else()
  set(parser archive/format bytes/bytes bytes/chunks bytes/file_names bytes/file_writing bytes/files
             bytes/staged_file bytes/text layout/layout_file layout/packing layout/source layout/vocabulary)
  list(TRANSFORM parser REPLACE .+ ${PROJECT_SOURCE_DIR}/core/\\0.cpp)
  add_executable(pack_layouts pack_layouts.cpp ${parser})
  target_include_directories(pack_layouts PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(pack_layouts PRIVATE Qt6::Core)
  set_target_properties(pack_layouts PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 AUTOMOC OFF
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  set(packer $<TARGET_FILE:pack_layouts>)
endif()

set(folder ${PROJECT_SOURCE_DIR}/resources/layouts)
file(GLOB_RECURSE layouts CONFIGURE_DEPENDS ${folder}/*.xml)
# The list is written only when it changes, so that removing a layout packs the others anew.
file(CONFIGURE OUTPUT layouts.txt CONTENT "${layouts}")
# Windows finds Qt's library through the PATH.
add_custom_command(OUTPUT packed_layouts.cpp
  COMMAND ${CMAKE_COMMAND} -E env --modify PATH=path_list_append:$<TARGET_FILE_DIR:Qt6::Core> --
          ${packer} ${folder} packed_layouts.cpp
  DEPENDS ${packer} ${layouts} ${CMAKE_CURRENT_BINARY_DIR}/layouts.txt
  VERBATIM)

add_library(hexform_packed_layouts STATIC packed_layouts.cpp)
target_include_directories(hexform_packed_layouts PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(hexform_packed_layouts PRIVATE Qt6::Core)
set_target_properties(hexform_packed_layouts PROPERTIES AUTOMOC OFF)
