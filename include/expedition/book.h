// What data/expedition/ says: the acts and their foes, the terms of each kind of stop, the starting
// decks and the levels. docs/expedition-data.md has the keys.
#ifndef EXPEDITION_BOOK_H
#define EXPEDITION_BOOK_H

#include "content/campaign.h"
#include "expedition/battle_rules.h"
#include "expedition/map.h"

enum {
    MAX_ACTS = 5,
    MAX_FOES = 96,
    MAX_STARTS = 16,
    MAX_LEVELS = 10,
    MAX_OFFERS = 8,
    MAX_FOE_RELICS = 6,
    MAX_GOLD = 9999,
    LEAST_SHARE = 10, // percent: of a Might and of a level, each alone and all together
    MOST_SHARE = 1000,
};

// As the player sees them, and in the order of every arena that a run is fought on.
typedef enum {
    RUN_LEFT_TOWER,
    RUN_RIGHT_TOWER,
    RUN_KING,
    RUN_TOWERS,
} RunTower;

typedef enum {
    OFFERED_CARD,    // in place of a held one
    OFFERED_UPGRADE, // of a held card
    OFFERED_RELIC,
    OFFERED_MENDING,    // of every standing tower
    OFFERED_REBUILDING, // of one that has fallen
} OfferedKind;

// As files and JSON have them. Each list ends in NULL.
extern const char *const stop_kind_ids[]; // from STOP_BATTLE on
extern const char *const offered_kind_ids[];

static inline const char *stop_kind_id(StopKind kind) {
    return stop_kind_ids[kind - STOP_BATTLE];
}

// How strong a foe is. Those of its act, its stop, its own and the levels' multiply.
typedef struct {
    Percent tower_health, elixir_rate, strength;
} Might;

typedef struct {
    int32_t count;
    int32_t items[MAX_PUZZLES];
} IndexList;

static inline bool index_list_has(const IndexList *list, int32_t item) {
    bool has = false;
    for (int32_t i = 0; i < list->count; i++) {
        has = has || list->items[i] == item;
    }
    return has;
}

// What a foe or a boss brings besides its cards.
typedef struct {
    IndexList relics;
    Might might;
} Arms;

// An ordinary or an elite opponent.
typedef struct {
    char id[ID_SIZE];
    char name[TITLE_SIZE];
    char about[SAYING_SIZE];
    char beaten[SAYING_SIZE];
    int32_t act; // from 1
    bool elite;
    BotLevel level;
    char arena[ID_SIZE];
    Deck deck; // the first card is its emblem
    Arms arms;
} Foe;

typedef struct {
    char id[ID_SIZE];
    char name[TITLE_SIZE];
    char about[SAYING_SIZE];
    char land[ID_SIZE];               // its scenery in data/art/
    int32_t row_count;                // without the boss's
    IndexList rows[MAX_MAP_ROWS - 1]; // the StopKinds that are dealt to each
    IndexList puzzles;
    Percent upgraded_cards; // the chance that a new card comes upgraded
    Might might;
} Act;

// What a kind of stop asks and gives.
typedef struct {
    int32_t goal; // towers to take; 0 for the king
    Ticks time;   // until the towers crumble; 0 for the mode's
    Might might;
    int32_t gold;
    IndexList offers; // OfferedKinds
    int32_t picks;
    IndexList rarities;          // the weight of each among its relics
    Percent mending, rebuilding; // that it offers; after a won battle they are done at once
    Percent stake;               // of each tower's health, for a puzzle that is not solved
} StopTerms;

typedef struct {
    int32_t card, upgrade, relics[RARITY_COUNT], mending, rebuilding;
    Percent spread; // either way
} Prices;

// A deck to set out with.
typedef struct {
    char id[ID_SIZE];
    char name[TITLE_SIZE];
    char about[SAYING_SIZE];
    int32_t wins; // runs that must have been won to open it
    Deck deck;
} Start;

// Each has what those before it add, and is opened by a win at the one before.
typedef struct {
    char id[ID_SIZE];
    char name[TITLE_SIZE];
    char about[SAYING_SIZE]; // what it adds
    Might might;
    Percent repairs, prices;
    int32_t foe_relics; // more of them, for each elite foe and boss
} Level;

typedef struct {
    const Content *content;
    const Rules *rules; // the content's
    RelicBook *relics;
    Campaign *campaign; // for its puzzles
    bool is_built_in;   // it plays as the game's own data does

    int32_t mode;  // whose cards it deals
    int32_t gold;  // at the start
    int32_t paths; // drawn across each map
    bool never_offered[MAX_CARDS];
    StopTerms terms[STOP_KIND_COUNT];
    Prices prices;

    int32_t act_count, foe_count, start_count, level_count;
    Act acts[MAX_ACTS];
    Foe foes[MAX_FOES];
    Arms boss_arms[MAX_BOSSES];
    Start starts[MAX_STARTS];
    Level levels[MAX_LEVELS];
} Expedition;

// NULL, with at least one fault, if the files are wrong or the rules do not suit them. `content`
// must outlive it.
Expedition *expedition_load(const Content *content, Faults *faults);

// The same from sections. Unless `strict`, ids that the content lacks are passed over.
Expedition *expedition_from_ini(const Content *content, const Ini *ini, bool strict,
                                Faults *faults);
void expedition_free(Expedition *book); // may be NULL

// Each returns the index, or NONE.
int32_t expedition_find_foe(const Expedition *book, const char *id);
int32_t expedition_find_start(const Expedition *book, const char *id);
int32_t expedition_find_puzzle(const Expedition *book, const char *id);

// The foes, bosses or puzzles that an act, from 0, has for that kind of stop. Returns how many.
int32_t expedition_list_ids(const Expedition *book, int32_t act, StopKind kind,
                            const char *ids[MAX_FOES]);

#endif
