#include "base/error.h"

#include <string.h>

bool error_set(Error *error, const char *format, ...) {
    if (error == NULL) {
        return false;
    }
    va_list arguments;
    va_start(arguments, format);
    const Message message = message_of_arguments(format, arguments);
    va_end(arguments);
    memcpy(error->message, message.text, sizeof error->message);
    return false;
}
