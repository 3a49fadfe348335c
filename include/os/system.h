// What the system knows about the user, the machine and this process.
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Cleaned and cut as by utf8_copy_clean. False, with an empty name, if the system has none.
bool os_user_name(char *name, size_t capacity);
bool os_host_name(char *name, size_t capacity);

// The same for an environment variable, but unchanged, and false if it is empty or does not fit.
bool os_environment(const char *variable, char *value, size_t capacity);

// Unguessable bytes, for tokens and seeds. False if the system has none to give.
bool os_random_bytes(void *bytes, size_t size);

// The most memory that this process has had resident, in bytes.
uint64_t os_peak_resident_bytes(void);

#endif
