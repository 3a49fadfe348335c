// What the files of a Logbook share.
#ifndef EXPEDITION_LOGBOOK_INTERNAL_H
#define EXPEDITION_LOGBOOK_INTERNAL_H

#include "expedition/saved.h"

#define LOGBOOK_FILE "expedition"
#define NEEDS_OWN_RULES                                                                            \
    "Today's run is the same for everyone, so it is played without mods that change the rules."

enum {
    MAX_DAY = 400000, // past the year 2999
    MAX_RUN_COUNT = 100000000,
};

struct Logbook {
    Profile *profile;
    const Expedition *book;
    SavedExpeditions *saved; // the profile's
    Message opened[SLOT_COUNT];
};

// After a step of that slot's run, unless it was refused: counts the run if it has ended, and
// saves. Returns `stepped`.
bool logbook_commit(Logbook *logbook, RunSlot slot, bool stepped);

// A blank one, as the latest. The oldest makes way for it.
PastRun *career_add_past(Career *career);

// Counts the battle under way, if its log shows it decided.
void logbook_settle(Logbook *logbook, RunSlot slot);

// run_text.c

// Leaves the run zeroed if it does not hold together.
void run_read(const IniSection *section, Run *run, Faults *faults);
void run_write(const Run *run, Text *text);

bool read_unsigned(const IniEntry *entry, void *value, void *context, Faults *faults);

#endif
