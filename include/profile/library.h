// The profile's replays, newest first. Opening lists only the files' names; a file is read when
// its entry is asked for. The game never deletes a replay by itself.
#ifndef PROFILE_LIBRARY_H
#define PROFILE_LIBRARY_H

#include "profile/profile.h"
#include "replay/summary.h"

typedef struct {
    char path[PROFILE_PATH_SIZE];
    char title[PLAYER_NAME_SIZE]; // the player's own name for it, or empty
    bool kept;                    // safe from deleting
    int32_t seat;                 // that the player had in a network match, or NONE
    bool readable;
    Error fault;        // when it is not
    LogSummary summary; // when it is
} LibraryEntry;

typedef struct Library Library;

typedef enum {
    LIBRARY_ALL,
    LIBRARY_KEPT,
    LIBRARY_MATCHES,  // all that is not practice, with what cannot be read
    LIBRARY_PRACTICE, // puzzles and the tutorial
} LibraryFilter;

// NULL when memory runs out.
Library *library_open(Profile *profile, LibraryFilter filter);
void library_close(Library *library); // may be NULL

// Only a file's contents tell a match from practice, so those two lists start empty. This reads the
// next file, and adds it at the end if it belongs. False when there was none left.
bool library_sift(Library *library);

int32_t library_count(const Library *library);

// Good until the next call on this library.
const LibraryEntry *library_entry(Library *library, int32_t index);

// A title is stored beside the replay and never becomes a file's name. An empty one removes it.
bool library_rename(Library *library, int32_t index, const char *title, Error *error);
bool library_keep(Library *library, int32_t index, bool kept, Error *error);

// Refuses a replay that is kept or is being recorded. Later entries move up.
bool library_delete(Library *library, int32_t index, Error *error);

#endif
