// Finding things in an Expedition by their ids.
#include <string.h>

#include "expedition/book.h"

const char *const stop_kind_ids[] = {"battle", "elite", "puzzle", "camp", "trader", "boss", NULL};
const char *const offered_kind_ids[] = {"card", "upgrade", "relic", "mending", "rebuilding", NULL};

int32_t expedition_find_foe(const Expedition *book, const char *id) {
    for (int32_t i = 0; i < book->foe_count; i++) {
        if (strcmp(book->foes[i].id, id) == 0) {
            return i;
        }
    }
    return NONE;
}

int32_t expedition_find_start(const Expedition *book, const char *id) {
    for (int32_t i = 0; i < book->start_count; i++) {
        if (strcmp(book->starts[i].id, id) == 0) {
            return i;
        }
    }
    return NONE;
}

int32_t expedition_find_puzzle(const Expedition *book, const char *id) {
    for (int32_t i = 0; i < book->campaign->puzzle_count; i++) {
        if (strcmp(book->campaign->puzzles[i].id, id) == 0) {
            return i;
        }
    }
    return NONE;
}

int32_t expedition_list_ids(const Expedition *book, int32_t act, StopKind kind,
                            const char *ids[MAX_FOES]) {
    int32_t count = 0;
    const IndexList *puzzles = &book->acts[act].puzzles;
    for (int32_t i = 0; kind == STOP_PUZZLE && i < puzzles->count; i++) {
        ids[count++] = book->campaign->puzzles[puzzles->items[i]].id;
    }
    for (int32_t i = 0; kind == STOP_BOSS && i < book->relics->boss_count; i++) {
        if (book->relics->bosses[i].act == act + 1) {
            ids[count++] = book->relics->bosses[i].emblem.id;
        }
    }
    for (const Foe *foe = book->foes; foe < book->foes + book->foe_count; foe++) {
        if (foe->act == act + 1 && kind == (foe->elite ? STOP_ELITE : STOP_BATTLE)) {
            ids[count++] = foe->id;
        }
    }
    return count;
}
