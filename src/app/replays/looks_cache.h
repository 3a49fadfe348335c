// The cards and the art of the library's replays that are in view, so that a modded match shows its
// own cards on a machine without the mod.
#ifndef APP_REPLAYS_LOOKS_CACHE_H
#define APP_REPLAYS_LOOKS_CACHE_H

#include "app/outfit.h"
#include "profile/library.h"

enum {
    CACHED_LOOKS = 8 // more than a screenful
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
} CachedLooks;

// Starts as {0}.
typedef struct {
    uint64_t uses;
    CachedLooks slots[CACHED_LOOKS];
} LooksCache;

// Good until the next call. It reads a file's header only where mods are involved.
EntryLooks looks_cache_find(LooksCache *cache, App *app, const LibraryEntry *entry);

void looks_cache_clear(LooksCache *cache);

#endif
