#include "content/ini.h"

#include <stdarg.h>
#include <string.h>

void faults_add(Faults *faults, const char *line) {
    // A line that several sections share through "like" is reported once.
    for (int32_t i = 0; i < faults->count && i < MAX_FAULTS; i++) {
        if (strcmp(faults->items[i].message, line) == 0) {
            return;
        }
    }
    if (faults->count < MAX_FAULTS) {
        error_set(&faults->items[faults->count], "%s", line);
    }
    faults->count++;
}

bool fault_at(Faults *faults, Place place, const char *format, ...) {
    Error fault;
    va_list arguments;
    va_start(arguments, format);
    const Message message = message_of_arguments(format, arguments);
    va_end(arguments);
    error_set(&fault, "%s:%d: %s", place.file, place.line, message.text);

    faults_add(faults, fault.message);
    return false;
}

void warn_at(Faults *faults, Place place, const char *message) {
    if (faults->warning_count < MAX_FAULTS) {
        faults->warnings[faults->warning_count++] =
            message_of("%s:%d: warning: %s", place.file, place.line, message);
    }
}

bool faults_are_too_many(const Faults *faults) {
    return faults->count > (faults->salvaging ? MAX_SALVAGED_FAULTS : MAX_FAULTS);
}

bool faults_pass(const Faults *faults, Error *error) {
    if (faults->count > 1) {
        return error_set(error, "%s (and %d more)", faults->items[0].message, faults->count - 1);
    }
    return faults->count == 0 || error_set(error, "%s", faults->items[0].message);
}
