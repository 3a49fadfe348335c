#include "base/message.h"

#include <stdio.h>

#include "base/utf8.h"

Message message_of_arguments(const char *format, va_list arguments) {
    // Longer than the message, so that the cut falls between characters.
    char raw[MESSAGE_SIZE + UTF8_MAX_BYTES];
    (void)vsnprintf(raw, sizeof raw, format, arguments);
    Message message = {""};
    utf8_copy_clean(message.text, sizeof message.text, raw);
    return message;
}

Message message_of(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Message message = message_of_arguments(format, arguments);
    va_end(arguments);
    return message;
}
