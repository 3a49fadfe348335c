// What the profile has to tell the player.
#include <stdarg.h>
#include <string.h>

#include "internal.h"

static void add(Profile *profile, int32_t first_compared, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

static void add(Profile *profile, int32_t first_compared, const char *format, va_list arguments) {
    const Message warning = message_of_arguments(format, arguments);
    for (int32_t i = first_compared; i < profile->warning_count; i++) {
        if (strcmp(profile->warnings[i].text, warning.text) == 0) {
            return;
        }
    }
    if (profile->warning_count == MAX_WARNINGS && profile->warnings_taken > 0) {
        profile->warning_count--;
        profile->warnings_taken--;
        memmove(profile->warnings, profile->warnings + 1, (MAX_WARNINGS - 1) * sizeof(Message));
    }
    if (profile->warning_count < MAX_WARNINGS) {
        profile->warnings[profile->warning_count++] = warning;
    }
}

void profile_warn(Profile *profile, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(profile, 0, format, arguments);
    va_end(arguments);
}

void profile_warn_again(Profile *profile, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(profile, profile->warnings_taken, format, arguments);
    va_end(arguments);
}

void profile_warn_of_write(Profile *profile, const Error *cause) {
    if (!profile->warned_of_write) {
        profile->warned_of_write = true;
        profile_warn_again(profile, "You can play on, but it is not being saved: %s",
                           cause->message);
    }
}

bool profile_take_warning(Profile *profile, Message *warning) {
    if (profile->warnings_taken == profile->warning_count) {
        return false;
    }
    *warning = profile->warnings[profile->warnings_taken++];
    return true;
}
