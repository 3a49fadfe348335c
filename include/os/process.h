// Another program, run by the system's shell with a pipe to its input and one from its output. It
// shares our standard error, and no other file or socket. It and whatever it starts end with
// os_process_end, or with us, however we end. Needs os_program_start.
#ifndef OS_PROCESS_H
#define OS_PROCESS_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct OsProcess OsProcess;

// A command that the shell cannot find does start, and soon ends with the shell's own complaint.
OsProcess *os_process_start(const char *command, Error *error);

// These never wait, and may move fewer bytes than asked, or none. False once the pipe is closed.
bool os_process_write(OsProcess *process, const void *bytes, size_t size, size_t *moved);
bool os_process_read(OsProcess *process, void *bytes, size_t capacity, size_t *moved);

// Returns when there may be output to read or, if `writing`, room to write; at the latest in time.
void os_process_wait(OsProcess *process, bool writing, int32_t milliseconds);

void os_process_close_input(OsProcess *process);

// `status` is its exit status, or 128 plus the signal that ended it, as a shell gives it.
bool os_process_has_ended(OsProcess *process, int64_t *status);

// Kills what still runs, and frees the rest. Takes NULL.
void os_process_end(OsProcess *process);

#endif
