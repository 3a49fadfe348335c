// What the system knows about the user, the machine and this process.
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// False, with an empty value, if the variable is unset or empty, or does not fit.
bool os_environment(const char *variable, char *value, size_t capacity);

// Unguessable bytes, for tokens and seeds. False if the system has none to give.
bool os_random_bytes(void *bytes, size_t size);

// From now on a large block that is freed goes back to the system, and one that is allocated takes
// memory only where it is used. Other systems' allocators do that unasked.
void os_map_large_blocks(void);

// The most memory that this process has had resident, in bytes.
uint64_t os_peak_resident_bytes(void);

#endif
