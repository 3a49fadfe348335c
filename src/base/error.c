#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"

bool error_set(Error *error, const char *format, ...) {
    if (error == NULL) {
        return false;
    }
    // Longer than the message, so that the cut falls between characters.
    char raw[sizeof error->message + UTF8_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    utf8_copy_clean(error->message, sizeof error->message, raw);
    return false;
}
