// What the files of a Profile share.
#ifndef PROFILE_INTERNAL_H
#define PROFILE_INTERNAL_H

#include "os/lock.h"
#include "profile/mods.h"
#include "profile/record.h"
#include "profile/recorder.h"
#include "profile/servers.h"
#include "profile/stored.h"
#include "profile/tournaments.h"
#include "replay_file.h"

#define NOTE_EXTENSION ".ini" // after the whole name of its replay

enum {
    MAX_WARNINGS = 16,
    MAX_GAMES = 100000000, // in any one count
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
    KnownServers servers;
    PastTournaments tournaments;
    ModChoice mods;
} ProfileValues;

typedef enum {
    FILE_SETTINGS,
    FILE_DECKS,
    FILE_PROGRESS,
    FILE_RECORD,
    FILE_SERVERS,
    FILE_TOURNAMENTS,
    FILE_MODS,
    FILE_COUNT,
} ProfileFileId;

typedef struct {
    const char *name;
    const StoredKind *kind;
    void *value; // NULL while nothing is claimed
    OsLock *lock;
    bool lent;
    bool unsaved;
    Error cause;
} Claim;

struct Recorder {
    Profile *profile;
    Recorder *older;
    const MatchLog *log;
    ReplayFile replay;
    int32_t number; // among the matches that Continue can offer, or 0
    bool offered;
    int32_t unnoted_seat; // or NONE

    size_t tried_size; // of the log, at the last update
    uint32_t tried_revision;
    int32_t updates_to_skip;
    bool unsaved;
    Error cause;

    // Once it is finished, `log` points at this sealed copy, since the match's own will be gone.
    MatchLog sealed;
};

struct Profile {
    OsPath folder;
    OsPath replays;
    OsPath journal;
    const Content *content; // may be NULL
    ProfileValues values;
    ProfileValues saved; // as last loaded or saved; the difference is what a save merges

    Claim claim;

    bool unsaved[FILE_COUNT]; // its last save failed
    Error causes[FILE_COUNT];
    bool retrying;       // nobody asked for this save, so it hardly waits and never warns
    Recorder *recorders; // running, or finished and not yet on disk; the newest first
    int32_t continuable; // how many of those so far were of matches that Continue can offer

    Message warnings[MAX_WARNINGS];
    int32_t warning_count;
    int32_t warnings_taken;
    bool warned_of_write;
};

// For the profile's own short names, which always fit.
static inline OsPath profile_path(const Profile *profile, const char *name) {
    OsPath path;
    os_path_join(&path, profile->folder.text, name, NULL);
    return path;
}

// The first gives each text once. The second gives it again if the last one has been shown.
void profile_warn(Profile *profile, const char *format, ...) PRINTF_LIKE(2, 3);
void profile_warn_again(Profile *profile, const char *format, ...) PRINTF_LIKE(2, 3);

void recorders_retry(Profile *profile);
void recorders_free(Profile *profile);

bool claim_save(Profile *profile);
void claim_drop(Claim *claim);

void profile_load_files(Profile *profile);
void profile_retry_files(Profile *profile);

// As profile_save, for one file.
bool profile_save_file(Profile *profile, ProfileFileId id);

// How many replays lack some of their match, and why one of them does.
int32_t recorders_unsaved(const Profile *profile, Error *cause);

bool progress_has(const Progress *progress, const char *milestone);
void progress_add(Progress *progress, const char *milestone);

// Puts it first, unless it is there.
void tournaments_add(PastTournaments *past, const PastTournament *tournament);

int32_t tally_find(const TallyList *list, const char *name); // or NONE

// The entry of that name, made if need be; or the last, for all others, when the list is full.
Tally *tally_for(TallyList *list, const char *name);
void tally_sort(TallyList *list);

// An index, or NONE. The second adds the name if it is new and there is room.
int32_t rivals_find(const Rivals *rivals, const char *name);
int32_t rivals_enter(Rivals *rivals, const char *name);

void rivals_sort(Rivals *rivals);
void rival_add_verdict(Rival *rival, MatchVerdict verdict);
void rivals_add_change(Rivals *rivals, int32_t change);
int32_t rating_moved(int32_t rating, int32_t change);
void rivals_count_match(Rivals *rivals, const LogHeader *header, int32_t own, MatchVerdict verdict);

// Their part of record.ini.
void rivals_read_rating(const IniSection *section, Rivals *rivals, Faults *faults);
void rivals_read_person(const IniSection *section, Rivals *rivals, Faults *faults);
void rivals_write(const Rivals *rivals, Text *text);
void rivals_merge(const Rivals *base, const Rivals *mine, Rivals *disk);

#endif
