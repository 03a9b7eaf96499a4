find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_library(hexform_test_support STATIC)
hexform_add_sources(hexform_test_support support)
target_link_libraries(hexform_test_support PUBLIC hexform_core Qt6::Test Qt6::Widgets Qt6::Network)
if(NOT MSVC)
  # Optimising or instrumenting the tests' own code takes longer than running it.
  target_compile_options(hexform_test_support PUBLIC -O0 -fno-sanitize=all)
endif()
target_precompile_headers(hexform_test_support PRIVATE <QtWidgets/QtWidgets> <QtTest/QtTest>)
set_source_files_properties(support/places.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
  COMPILE_DEFINITIONS "HEXFORM_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";HEXFORM_CLI=\"$<TARGET_FILE:hexform-cli>\"")

find_program(XVFB_RUN xvfb-run)
add_custom_target(core_tests)

# Each tst_*.cpp is one program, linked with the layer that its folder mirrors.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} tst_*.cpp)
foreach(source IN LISTS tests)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE hexform_test_support)
  target_precompile_headers(${name} REUSE_FROM hexform_test_support)
  # Qt's offscreen platform has no OpenGL.
  if(XVFB_RUN AND source MATCHES "^ui/level/")
    add_test(NAME ${name} COMMAND ${XVFB_RUN} -a -s "-screen 0 1600x1000x24" $<TARGET_FILE:${name}>)
    # D-Bus and Mesa keep a few blocks, and Mesa is unloaded before its leaks could be told from ours.
    set(environment QT_QPA_PLATFORM=xcb ASAN_OPTIONS=detect_leaks=0)
  else()
    add_test(NAME ${name} COMMAND ${name})
    set(environment QT_QPA_PLATFORM=offscreen)
  endif()
  set_tests_properties(${name} PROPERTIES TIMEOUT 1200
                       ENVIRONMENT "${environment};QTEST_FUNCTION_TIMEOUT=900000")
  if(source MATCHES "^ui/")
    target_link_libraries(${name} PRIVATE hexform_ui)
  else()
    add_dependencies(${name} hexform-cli)
  endif()
  if(NOT source MATCHES "^(ui|app)/")
    add_dependencies(core_tests ${name})
    set_tests_properties(${name} PROPERTIES LABELS core)
  endif()
endforeach()

target_sources(tst_samples PRIVATE samples/hip_levels.cpp samples/lagoon_scenery.cpp samples/oni_levels.cpp
                                   samples/pictures.cpp)

add_library(hexform_fuzz_targets OBJECT fuzz/targets.cpp fuzz/sound_targets.cpp fuzz/template_targets.cpp
                                        fuzz/xml_targets.cpp)
add_library(hexform_fuzzer_entry OBJECT fuzz/fuzzer.cpp)
foreach(library hexform_fuzz_targets hexform_fuzzer_entry)
  target_link_libraries(${library} PUBLIC hexform_test_support)
  target_precompile_headers(${library} REUSE_FROM hexform_test_support)
endforeach()
target_link_libraries(tst_fuzz_targets PRIVATE hexform_fuzz_targets)
if(HEXFORM_SANITIZE MATCHES fuzzer)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE hexform_fuzzer_entry hexform_fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

add_custom_target(benchmarks)
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*_benchmark.cpp)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE hexform_test_support hexform_ui)
  target_precompile_headers(${name} REUSE_FROM hexform_test_support)
  add_dependencies(benchmarks ${name})
endforeach()

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)
set_source_files_properties(ui/preferences/tst_translations.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS "HEXFORM_LUPDATE=\"$<TARGET_FILE:Qt6::lupdate>\"")
