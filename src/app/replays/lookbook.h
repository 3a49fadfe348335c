// The cards and the art of the library's replays that are in view, so that a modded match shows its
// own cards on a machine without the mod.
#ifndef APP_REPLAYS_LOOKBOOK_H
#define APP_REPLAYS_LOOKBOOK_H

#include "app/outfit.h"
#include "profile/library.h"

enum {
    LOOKBOOK_PAGES = 8 // more than a screenful
};

typedef struct {
    const Rules *rules;
    const Art *art;
    ModList mods;
} EntryLooks;

typedef struct {
    char path[PROFILE_PATH_SIZE]; // empty while it is unused
    uint64_t used;
    Rules *rules; // NULL if the file could not be read
    Outfit *outfit;
    ModList mods;
} LookbookPage;

// Starts as {0}.
typedef struct {
    uint64_t uses;
    LookbookPage pages[LOOKBOOK_PAGES];
} Lookbook;

// Good until the next call. It reads a file's header only where mods are involved.
EntryLooks lookbook_find(Lookbook *book, App *app, const LibraryEntry *entry);

void lookbook_clear(Lookbook *book);

#endif
