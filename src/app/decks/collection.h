// The cards that a deck can be built from, filtered, sorted and searched.
#ifndef APP_DECKS_COLLECTION_H
#define APP_DECKS_COLLECTION_H

#include "sim/rules.h"

typedef enum {
    FILTER_ALL,
    FILTER_TROOPS,
    FILTER_BUILDINGS,
    FILTER_SPELLS,
    FILTER_CHAMPIONS,
    FILTER_FLYERS,
    FILTER_HITS_AIR,
    FILTER_SPLASH,
    FILTER_SWARMS,
    FILTER_TOWER_HUNTERS,
} Filter;

typedef enum {
    SORT_COST,
    SORT_NAME,
    SORT_KIND,
    SORT_HEALTH,
    SORT_DAMAGE,
} Sort;

enum {
    FILTER_COUNT = FILTER_TOWER_HUNTERS + 1,
    SORT_COUNT = SORT_DAMAGE + 1,
};

extern const char *const filter_names[FILTER_COUNT];
extern const char *const sort_names[SORT_COUNT];

typedef struct {
    int32_t count;
    int32_t cards[MAX_CARDS];
} Collection;

bool filter_passes(const Rules *rules, int32_t index, Filter filter);

Collection collection_of(const Rules *rules, int32_t mode, Filter filter, Sort sort);

// The cards whose names hold `text`, and then those whose descriptions do, whatever the case of A
// to Z. Spaces around the text do not count.
Collection collection_search(const Rules *rules, const Collection *all, const char *text);

#endif
