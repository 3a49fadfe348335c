// A program's surroundings: its arguments, its standard streams and requests to stop.
#ifndef OS_PROGRAM_H
#define OS_PROGRAM_H

#include <stdbool.h>
#include <stdio.h>

// Call first in main, as os_program_start(&argc, &argv). Afterwards, on every system, the arguments
// and the standard streams are UTF-8, "\n" is one byte, a terminal understands ANSI colours, and
// writing to a closed pipe fails instead of killing the process. On Windows a program without a
// console of its own prints to the one that started it.
void os_program_start(int *argc, char ***argv);

// From now on Ctrl+C, a request to terminate or a closed terminal sets a flag instead of ending
// the process, and interrupts a blocking read. A second Ctrl+C ends it as usual.
void os_catch_stop_requests(void);
bool os_stop_requested(void);

// True on Windows when there is neither a console nor a redirection, as after a double click.
bool os_errors_are_discarded(void);

bool os_is_terminal(FILE *stream);

// Opens an existing file as a binary stream to read, which may be a pipe. Close it with fclose.
// NULL, with errno set, on failure.
FILE *os_stream_open(const char *path);

#endif
