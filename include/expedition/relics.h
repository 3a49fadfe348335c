// What an expedition can bring into a battle: relics, upgrades and bosses. Each is a layer: a
// list of changes to one side's cards and towers. docs/expedition-data.md lists the keys.
#ifndef EXPEDITION_RELICS_H
#define EXPEDITION_RELICS_H

#include "bot/bot.h"
#include "content/content.h"

enum {
    MAX_RELICS = 96,
    MAX_UPGRADES = 128,
    MAX_BOSSES = 32,
    MAX_PLAIN_LAYERS = 96,
    MAX_BOSS_ACT = 9,
};

typedef struct {
    char id[ID_SIZE];
    char name[TITLE_SIZE];
    char about[ABOUT_SIZE]; // exactly what it does; a boss's rule
    uint32_t glyph;         // a character of the square font
    uint32_t rgb;           // 0xRRGGBB
} Emblem;

typedef enum {
    RARITY_COMMON,
    RARITY_UNCOMMON,
    RARITY_RARE,
} Rarity;

enum {
    RARITY_COUNT = RARITY_RARE + 1
};

typedef struct {
    Emblem emblem;
    Rarity rarity;
    bool has_price;  // it harms its holder too
    bool suits_foes; // a foe may be given it
} Relic;

typedef struct {
    Emblem emblem;
} Upgrade;

typedef struct {
    Emblem emblem;
    char says[ABOUT_SIZE]; // before the battle
    int32_t act;           // from 1
    BotLevel level;
    char arena[ID_SIZE];
    Deck deck; // empty for a boss that plays its opponent's cards, with their upgrades
} Boss;

typedef struct {
    const Content *content; // which must outlive the book
    int32_t relic_count, upgrade_count, boss_count;
    Relic relics[MAX_RELICS];
    Upgrade upgrades[MAX_UPGRADES];
    Boss bosses[MAX_BOSSES];
    struct Workshop *workshop; // the changes themselves
} RelicBook;

// Whether sections of this type are the book's: relic, upgrade, boss and layer, and the unit,
// effect, arena and mode sections that exist in an expedition alone.
bool relic_book_reads(const char *type);

// From the sections of data/expedition/, passing over those of other types. NULL after a fault.
// Unless `strict`, ids that the content lacks are no fault, and other cards fill a boss's deck.
RelicBook *relic_book_from_ini(const Content *content, const Ini *ini, bool strict, Faults *faults);
RelicBook *relic_book_load(const Content *content, Faults *faults);
void relic_book_free(RelicBook *book); // may be NULL

// An IniField's reader of a BotLevel, for bosses and foes alike.
bool read_bot_level(const IniEntry *entry, void *value, void *context, Faults *faults);

// Each returns the index, or NONE.
int32_t relic_book_find_relic(const RelicBook *book, const char *id);
int32_t relic_book_find_boss(const RelicBook *book, const char *id);

// Among the expedition's own and the content's.
const Arena *relic_book_find_arena(const RelicBook *book, const char *id); // or NULL

// The one upgrade that a card of the content has. NONE only for one that no upgrade would change.
int32_t relic_book_upgrade_for(const RelicBook *book, int32_t card);

const char *rarity_name(Rarity rarity); // "common", "uncommon" or "rare"

#endif
