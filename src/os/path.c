#include "os/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "native.h"

static bool is_separator(char character) {
#ifdef _WIN32
    return character == '/' || character == '\\';
#else
    return character == '/';
#endif
}

ShownPath path_shown(const char *path) {
    ShownPath shown;
    const size_t room = sizeof shown.text - sizeof "...";
    const size_t length = strlen(path);
    const char *tail = length > room ? path + length - room : path;
    while (tail != path && utf8_continues(*tail)) {
        tail++;
    }
    (void)snprintf(shown.text, sizeof shown.text, "%s%s", tail == path ? "" : "...",
                   length == 0 ? "\"\"" : tail);
    return shown;
}

bool os_path_format(OsPath *path, Error *error, const char *format, ...) {
    OsPath formatted = {{0}};
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(formatted.text, sizeof formatted.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= OS_PATH_CAPACITY) {
        path->text[0] = '\0';
        return error_set(error, "a path may have at most %d bytes, and this is longer: %.80s...",
                         OS_PATH_CAPACITY - 1, formatted.text);
    }
    *path = formatted;
    return true;
}

bool os_path_join(OsPath *path, const char *folder, const char *name, Error *error) {
    const bool ends_a_folder = os_path_name(folder)[0] == '\0';
    return os_path_format(path, error, "%s%s%s", folder, ends_a_folder ? "" : "/", name);
}

const char *os_path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

OsPath os_path_parent(const char *path) {
    size_t length = strlen(path);
    while (length > 1 && is_separator(path[length - 1])) {
        length--;
    }
    while (length > 0 && !is_separator(path[length - 1])) {
        length--;
    }
    // A root keeps its separator: "/" and "C:/".
    while (length > 1 && is_separator(path[length - 1]) && !(length == 3 && path[1] == ':')) {
        length--;
    }
    OsPath parent = {"."};
    if (length > 0) {
        (void)snprintf(parent.text, sizeof parent.text, "%.*s", (int)length, path);
    }
    return parent;
}
