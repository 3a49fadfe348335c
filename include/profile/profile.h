// One player's folder: settings, decks, progress, the record and the replays.
//
// Nothing here stops the game. A file that is damaged is set aside, one from a newer version is
// left alone, a write that fails keeps the old file and can be tried again, and each leaves a
// warning for the app to show. A save merges this program's changes into what is on disk, so two
// copies of the game can share a folder. docs/formats.md describes the files.
#ifndef PROFILE_PROFILE_H
#define PROFILE_PROFILE_H

#include "os/path.h"
#include "profile/settings.h"

enum {
    DECK_SLOTS = 10,
    MAX_MILESTONES = 256,
    MILESTONE_SIZE = 48,
    PROFILE_PATH_SIZE = OS_PATH_CAPACITY,
};

// Cards are kept by id, so a deck outlives a change of rules. An unused slot has none.
typedef struct {
    char name[TITLE_SIZE];
    int32_t card_count;
    char cards[MAX_DECK][ID_SIZE];
} SavedDeck;

typedef struct {
    SavedDeck slots[DECK_SLOTS];
    int32_t chosen;       // a slot, or NONE when a preset is chosen
    char preset[ID_SIZE]; // that preset's id; empty for the first
} SavedDecks;

typedef struct Profile Profile;

// `folder` is NULL for the user's own. Returns NULL only when memory runs out or the folder's path
// is too long; a folder that cannot be written gives a profile that works until the game ends.
Profile *profile_open(const char *folder, Error *error);
void profile_close(Profile *profile); // may be NULL; calls profile_retry a last time

const char *profile_folder(const Profile *profile);
const char *profile_replays_folder(const Profile *profile);

// Change these in place, then call profile_save. The pointers stay the same.
Settings *profile_settings(Profile *profile);
SavedDecks *profile_decks(Profile *profile);

// Writes whatever has changed, or only the decks. Every failure returns false and leaves a warning.
bool profile_save(Profile *profile);
bool profile_save_decks(Profile *profile);

// False while a save that failed, or a replay, is not on disk. `error` then says which and why.
bool profile_is_saved(const Profile *profile, Error *error);

// Tries those again, without a warning or a long wait for the lock, and returns profile_is_saved.
bool profile_retry(Profile *profile);

// Progress is a set of milestones, such as "tutorial", "ladder.ID" and "puzzle.ID": lower-case
// letters, digits, '_' and '.'. Reaching one saves it at once.
bool profile_has_reached(const Profile *profile, const char *milestone);
void profile_reach(Profile *profile, const char *milestone);

typedef struct {
    char text[MILESTONE_SIZE];
} Milestone;

// "KIND.ID"
Milestone milestone_of(const char *kind, const char *id);

// The failed writes of a running match share one warning, until a replay has caught up again.
void profile_warn_of_write(Profile *profile, const Error *cause);

// Takes the oldest warning that has not been shown.
bool profile_take_warning(Profile *profile, Message *warning);

// Where the network keeps its private journal.
const char *profile_journal_path(const Profile *profile);

#endif
