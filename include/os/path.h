// Paths are UTF-8 on every system, and '/' separates their parts. Windows takes '\' as well.
#ifndef OS_PATH_H
#define OS_PATH_H

#include <stdbool.h>

#include "base/error.h"

enum {
    OS_PATH_CAPACITY = 1024
}; // in bytes, with the NUL

typedef struct {
    char text[OS_PATH_CAPACITY];
} OsPath;

// Formats a path, and fails rather than cut it. `path->text` may be one of the arguments.
bool os_path_format(OsPath *path, Error *error, const char *format, ...) PRINTF_LIKE(3, 4);

// `folder`/`name`. `folder` may be `path->text`.
bool os_path_join(OsPath *path, const char *folder, const char *name, Error *error);

// What follows the last separator, within `path`.
const char *os_path_name(const char *path);

// The folder that holds `path`: "." when it names none.
OsPath os_path_parent(const char *path);

#endif
