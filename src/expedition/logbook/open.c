// Opening and closing the logbook.
#include <stdlib.h>

#include "internal.h"
#include "profile/claim.h"

Logbook *logbook_open(Profile *profile, const Expedition *book, Error *error) {
    Logbook *logbook = calloc(1, sizeof *logbook);
    if (logbook == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    logbook->profile = profile;
    logbook->book = book;
    logbook->saved = profile_claim(profile, LOGBOOK_FILE, &stored_expeditions, error);
    if (logbook->saved == NULL) {
        free(logbook);
        return NULL;
    }
    for (RunSlot slot = 0; slot < SLOT_COUNT; slot++) {
        logbook_settle(logbook, slot);
    }
    return logbook;
}

void logbook_close(Logbook *logbook) {
    if (logbook != NULL) {
        profile_release_claim(logbook->profile);
        free(logbook);
    }
}
