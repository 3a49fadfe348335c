// Why outside input was refused, in words for the player. A function that can fail returns false
// and fills the caller's Error.
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/message.h"

typedef struct {
    char message[MESSAGE_SIZE]; // as clean as a Message
} Error;

// Always returns false, for `return error_set(...)`. `error` may be NULL, and its present message
// may be one of the arguments.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
