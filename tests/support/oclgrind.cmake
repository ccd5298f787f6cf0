# Runs the tests tagged [oclgrind] on Oclgrind's simulated device, after those tagged [reference] on the real driver.
set(ENV{ZUGWARP_REFERENCE} ${CMAKE_CURRENT_BINARY_DIR}/reference/)
file(REMOVE_RECURSE $ENV{ZUGWARP_REFERENCE})
file(MAKE_DIRECTORY $ENV{ZUGWARP_REFERENCE})
execute_process(COMMAND ${TESTS} [reference] COMMAND_ERROR_IS_FATAL ANY)

# Oclgrind reports races and bad accesses on standard error and leaves the exit code alone, so any such text is a failure.
execute_process(
    COMMAND ${OCLGRIND} --data-races --build-options -cl-opt-disable ${TESTS} [oclgrind]
    RESULT_VARIABLE status
    OUTPUT_VARIABLE summary
    ERROR_VARIABLE diagnostics
    ECHO_OUTPUT_VARIABLE
    ECHO_ERROR_VARIABLE)

if(NOT diagnostics STREQUAL "")
    message(FATAL_ERROR "Oclgrind reported a problem")
endif()
if(NOT status EQUAL 0 OR NOT summary MATCHES "All tests passed")
    message(FATAL_ERROR "The tests failed under Oclgrind, or none ran")
endif()
