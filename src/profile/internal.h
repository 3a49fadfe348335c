// What the files of a Profile share.
#ifndef PROFILE_INTERNAL_H
#define PROFILE_INTERNAL_H

#include "profile/record.h"
#include "stored.h"

#define NOTE_EXTENSION ".ini" // after the whole name of its replay

enum {
    MAX_WARNINGS = 16,
    REPLAY_NAME_SIZE = 256,
};

typedef struct {
    int32_t count;
    char milestones[MAX_MILESTONES][MILESTONE_SIZE];
    char unfinished[REPLAY_NAME_SIZE]; // the file in the library that Continue offers
} Progress;

typedef struct {
    char title[PLAYER_NAME_SIZE];
    bool kept;
    int32_t seat;
} ReplayNote;

typedef struct {
    Settings settings;
    SavedDecks decks;
    Progress progress;
    Record record;
} ProfileValues;

struct Profile {
    OsPath folder;
    OsPath replays;
    OsPath journal;
    const Content *content; // may be NULL
    ProfileValues values;
    ProfileValues saved; // as last loaded or saved; the difference is what a save merges

    Error warnings[MAX_WARNINGS];
    int32_t warning_count;
    int32_t warnings_taken;
    bool warned_of_write;
};

// For the profile's own short names, which always fit.
OsPath profile_path(const Profile *profile, const char *name);

void profile_warn(Profile *profile, const char *format, ...) PRINTF_LIKE(2, 3);

// Each saves one file, if it has changed.
bool profile_save_progress(Profile *profile);
bool profile_save_record(Profile *profile);

bool progress_has(const Progress *progress, const char *milestone);
void progress_add(Progress *progress, const char *milestone);

// The entry of that name, made if need be; or the last, for all others, when the list is full.
Tally *tally_for(TallyList *list, const char *name);
void tally_sort(TallyList *list);

#endif
