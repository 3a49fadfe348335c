#include "looks_cache.h"

#include <stdlib.h>
#include <string.h>

#include "os/file.h"

static void clear_slot(CachedLooks *slot) {
    free(slot->rules);
    outfit_release(slot->outfit);
    *slot = (CachedLooks){0};
}

void looks_cache_clear(LooksCache *cache) {
    for (int32_t i = 0; i < CACHED_LOOKS; i++) {
        clear_slot(&cache->slots[i]);
    }
}

static void read_slot(CachedLooks *slot, App *app, const LibraryEntry *entry) {
    memcpy(slot->path, entry->path, sizeof slot->path);
    uint8_t *head = malloc(MAX_LOG_HEADER_BYTES);
    size_t size = 0;
    LogHeader header;
    slot->rules = malloc(sizeof *slot->rules);
    if (head != NULL && slot->rules != NULL &&
        os_file_read_part(entry->path, 0, head, MAX_LOG_HEADER_BYTES, &size, NULL) == OS_OK &&
        log_read_header(head, size, &header, slot->rules, NULL)) {
        const PackBytes looks = log_looks(head, size);
        Pack pack;
        pack_read(looks, &pack, NULL);
        slot->mods = mod_list_of(&pack);
        slot->outfit = outfit_for_pictures(app, slot->rules, &header, looks);
    } else {
        free(slot->rules);
        slot->rules = NULL;
    }
    free(head);
}

static CachedLooks *find_slot(LooksCache *cache, App *app, const LibraryEntry *entry) {
    CachedLooks *stalest = cache->slots;
    for (CachedLooks *slot = cache->slots; slot < cache->slots + CACHED_LOOKS; slot++) {
        if (strcmp(slot->path, entry->path) == 0) {
            return slot;
        }
        stalest = slot->used < stalest->used ? slot : stalest;
    }
    clear_slot(stalest);
    read_slot(stalest, app, entry);
    return stalest;
}

EntryLooks looks_cache_find(LooksCache *cache, App *app, const LibraryEntry *entry) {
    const EntryLooks own = {.rules = app->rules, .art = app->art};
    if (!entry->readable || (!entry->summary.has_looks && app->content->pack.size == 0)) {
        return own;
    }
    CachedLooks *slot = find_slot(cache, app, entry);
    slot->used = ++cache->uses;
    return slot->rules != NULL
               ? (EntryLooks){slot->rules, outfit_art(app, slot->outfit), slot->mods}
               : own;
}
