// What expedition.ini holds. Only the logbook changes it.
#ifndef EXPEDITION_SAVED_H
#define EXPEDITION_SAVED_H

#include "expedition/logbook.h"
#include "profile/stored.h"

typedef struct {
    Run runs[SLOT_COUNT];
    Career career;
} SavedExpeditions;

extern const StoredKind stored_expeditions;

#endif
