// What every libFuzzer program does before its first input.
#define _XOPEN_SOURCE 700
#include <signal.h>
#include <stddef.h>

#include "checkpoints.h"

extern const Worlds *const fuzz_worlds __attribute__((weak));
int LLVMFuzzerInitialize(int *argc, char ***argv);

// libFuzzer's own limit counts the time on the wall, which says little on a busy machine. It ends
// in good order at SIGUSR1.
static void stop_at_processor_limit(int number) {
    (void)number;
    (void)raise(SIGUSR1);
}

// NOLINTNEXTLINE(readability-non-const-parameter)
int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    if (&fuzz_worlds != NULL) {
        checkpoints_prepare(fuzz_worlds);
    }
    const struct sigaction stop = {.sa_handler = stop_at_processor_limit, .sa_flags = SA_RESTART};
    return sigaction(SIGXCPU, &stop, NULL);
}
