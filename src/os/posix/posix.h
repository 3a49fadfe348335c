// Included first: strict C11 hides the system's own functions unless they are asked for.
#ifndef OS_POSIX_POSIX_H
#define OS_POSIX_POSIX_H

#define _GNU_SOURCE
#define _DARWIN_C_SOURCE
#define _FILE_OFFSET_BITS 64

#include <errno.h>
#include <unistd.h>

#endif
