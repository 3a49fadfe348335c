// The keys of each of an Expedition's sections.
#include <string.h>

#include "reader.h"

enum {
    MAX_PATHS = 12,
    MAX_WINS = 1000,
};

#define TITLE(Struct)                                                                              \
    { INI_KEY("name", FIELD_TEXT, Struct, name), .max = TITLE_SIZE, .required = true }
#define SAYING(Struct, member)                                                                     \
    { INI_KEY(#member, FIELD_TEXT, Struct, member), .max = SAYING_SIZE }
#define SHARE(key, Struct, member)                                                                 \
    { INI_KEY(key, FIELD_PERCENT, Struct, member), .min = LEAST_SHARE, .max = MOST_SHARE }
#define PART(Struct, member)                                                                       \
    { INI_KEY(#member, FIELD_PERCENT, Struct, member), .max = WHOLE }
#define GOLD(key, Struct, member)                                                                  \
    { INI_KEY(key, FIELD_INT, Struct, member), .max = MAX_GOLD }
#define MIGHT(Struct)                                                                              \
    SHARE("tower_health", Struct, might.tower_health),                                             \
        SHARE("elixir_rate", Struct, might.elixir_rate), SHARE("strength", Struct, might.strength)
#define CUSTOM(key, Struct, member, reader)                                                        \
    INI_KEY(key, FIELD_CUSTOM, Struct, member), .read = book_read_##reader

static const Might plain = {WHOLE, WHOLE, WHOLE};

static bool has_no_id(const IniSection *section, Faults *faults) {
    return section->id[0] == '\0' ||
           fault_at(faults, section->place, "[%s] takes no id", section->type);
}

static bool has_room(const IniSection *section, int32_t count, int32_t limit, Faults *faults) {
    return count < limit ||
           fault_at(faults, section->place, "more than %d [%s] sections", limit, section->type);
}

static bool read_expedition(const IniSection *section, ExpeditionReader *reader, Faults *faults) {
    static const IniField fields[] = {
        {CUSTOM("cards_of", Expedition, mode, mode), .required = true},
        {CUSTOM("never_offered", Expedition, never_offered, card_set)},
        GOLD("gold", Expedition, gold),
        {INI_KEY("paths", FIELD_INT, Expedition, paths), .min = 1, .max = MAX_PATHS,
         .required = true},
    };
    for (int32_t boss = 0; boss < MAX_BOSSES; boss++) {
        reader->book->boss_arms[boss].might = plain;
    }
    return has_no_id(section, faults) &&
           ini_read_fields(section, fields, COUNT_OF(fields), reader->book, reader, faults);
}

static bool read_prices(const IniSection *section, ExpeditionReader *reader, Faults *faults) {
    static const IniField fields[] = {
        GOLD("card", Prices, card),
        GOLD("upgrade", Prices, upgrade),
        GOLD("common", Prices, relics[RARITY_COMMON]),
        GOLD("uncommon", Prices, relics[RARITY_UNCOMMON]),
        GOLD("rare", Prices, relics[RARITY_RARE]),
        GOLD("mending", Prices, mending),
        GOLD("rebuilding", Prices, rebuilding),
        PART(Prices, spread),
    };
    return has_no_id(section, faults) && ini_read_fields(section, fields, COUNT_OF(fields),
                                                         &reader->book->prices, reader, faults);
}

static bool read_stop(const IniSection *section, ExpeditionReader *reader, Faults *faults) {
    // Each kind takes a stretch of these, so that a key which it would ignore is a fault.
    static const IniField fields[] = {
        {INI_KEY("goal", FIELD_INT, StopTerms, goal), .max = RUN_KING},
        {INI_KEY("time", FIELD_TICKS, StopTerms, time), .min = TICKS_PER_SECOND,
         .max = MAX_DURATION},
        MIGHT(StopTerms),
        GOLD("gold", StopTerms, gold),
        {INI_KEY("picks", FIELD_INT, StopTerms, picks), .min = 1, .max = MAX_OFFERS},
        {CUSTOM("offers", StopTerms, offers, offers)},
        {CUSTOM("rarities", StopTerms, rarities, rarities)},
        PART(StopTerms, mending),
        PART(StopTerms, rebuilding),
        PART(StopTerms, stake),
    };
    enum {
        GOLD_KEY = 5,
        PICKS_KEY,
        OFFERS_KEY,
    };
    const IniEntry heading = {section->place, "[stop]", section->id};
    int32_t word = 0;
    if (!ini_word(&heading, stop_kind_ids, &word, faults)) {
        return false;
    }
    const StopKind kind = (StopKind)(STOP_BATTLE + word);
    const int32_t first = stop_has_foe(kind)    ? 0
                          : kind == STOP_PUZZLE ? GOLD_KEY
                          : kind == STOP_CAMP   ? PICKS_KEY
                                                : OFFERS_KEY;
    StopTerms *terms = &reader->book->terms[kind];
    *terms = (StopTerms){.might = plain, .picks = 1, .rarities = {RARITY_COUNT, {1, 1, 1}}};
    return ini_read_fields(section, fields + first,
                           COUNT_OF(fields) - first - (kind != STOP_PUZZLE), terms, reader, faults);
}

static bool read_act(const IniSection *section, ExpeditionReader *reader, Faults *faults) {
    static const IniField fields[] = {
        TITLE(Act),
        SAYING(Act, about),
        {INI_KEY("land", FIELD_ID, Act, land), .max = ID_SIZE},
        {.key = "row",
         .type = FIELD_CUSTOM,
         .read = book_read_row,
         .required = true,
         .repeats = true},
        {CUSTOM("puzzles", Act, puzzles, puzzles)},
        PART(Act, upgraded_cards),
        MIGHT(Act),
    };
    Expedition *book = reader->book;
    Act act = {.might = plain};
    if (!ini_heading_id(section, act.id, sizeof act.id, faults) ||
        !has_room(section, book->act_count, MAX_ACTS, faults) ||
        !ini_read_fields(section, fields, COUNT_OF(fields), &act, reader, faults)) {
        return false;
    }
    reader->act_places[book->act_count] = section->place;
    book->acts[book->act_count++] = act;
    return true;
}

static bool read_foe(const IniSection *section, ExpeditionReader *reader, Faults *faults) {
    static const IniField fields[] = {
        TITLE(Foe),
        SAYING(Foe, about),
        SAYING(Foe, beaten),
        {INI_KEY("act", FIELD_INT, Foe, act), .min = 1, .max = MAX_ACTS, .required = true},
        {INI_KEY("elite", FIELD_BOOL, Foe, elite)},
        {INI_KEY("level", FIELD_CUSTOM, Foe, level), .read = read_bot_level, .required = true},
        {CUSTOM("arena", Foe, arena, arena)},
        {CUSTOM("cards", Foe, deck, deck), .required = true},
        {CUSTOM("relics", Foe, arms.relics, relics)},
        SHARE("tower_health", Foe, arms.might.tower_health),
        SHARE("elixir_rate", Foe, arms.might.elixir_rate),
        SHARE("strength", Foe, arms.might.strength),
    };
    Expedition *book = reader->book;
    Foe foe = {.arms.might = plain};
    if (!ini_heading_id(section, foe.id, sizeof foe.id, faults) ||
        !has_room(section, book->foe_count, MAX_FOES, faults) ||
        !ini_read_fields(section, fields, COUNT_OF(fields), &foe, reader, faults)) {
        return false;
    }
    book->foes[book->foe_count++] = foe;
    return true;
}

static bool read_arms(const IniSection *section, ExpeditionReader *reader, Faults *faults) {
    static const IniField fields[] = {
        {CUSTOM("relics", Arms, relics, relics)},
        MIGHT(Arms),
    };
    const int32_t boss = relic_book_find_boss(reader->book->relics, section->id);
    if (boss == NONE) {
        return fault_at(faults, section->place, "there is no [boss %.60s]", section->id);
    }
    return ini_read_fields(section, fields, COUNT_OF(fields), &reader->book->boss_arms[boss],
                           reader, faults);
}

static bool read_start(const IniSection *section, ExpeditionReader *reader, Faults *faults) {
    static const IniField fields[] = {
        TITLE(Start),
        SAYING(Start, about),
        {INI_KEY("wins", FIELD_INT, Start, wins), .max = MAX_WINS},
        {CUSTOM("cards", Start, deck, deck), .required = true},
    };
    Expedition *book = reader->book;
    Start start = {0};
    if (!ini_heading_id(section, start.id, sizeof start.id, faults) ||
        !has_room(section, book->start_count, MAX_STARTS, faults) ||
        !ini_read_fields(section, fields, COUNT_OF(fields), &start, reader, faults)) {
        return false;
    }
    book->starts[book->start_count++] = start;
    return book->start_count > 1 || start.wins == 0 ||
           fault_at(faults, ini_place(section, "wins"), "the first [start] must need no wins");
}

static bool read_level(const IniSection *section, ExpeditionReader *reader, Faults *faults) {
    static const IniField fields[] = {
        TITLE(Level),
        SAYING(Level, about),
        MIGHT(Level),
        SHARE("repairs", Level, repairs),
        SHARE("prices", Level, prices),
        {INI_KEY("foe_relics", FIELD_INT, Level, foe_relics), .max = MAX_FOE_RELICS},
    };
    Expedition *book = reader->book;
    Level level = {.might = plain, .repairs = WHOLE, .prices = WHOLE};
    if (!ini_heading_id(section, level.id, sizeof level.id, faults) ||
        !has_room(section, book->level_count, MAX_LEVELS, faults) ||
        !ini_read_fields(section, fields, COUNT_OF(fields), &level, reader, faults)) {
        return false;
    }
    book->levels[book->level_count++] = level;
    return true;
}

bool book_read_section(const IniSection *section, ExpeditionReader *reader, Faults *faults) {
    static bool (*const readers[])(const IniSection *, ExpeditionReader *, Faults *) = {
        read_expedition, read_prices, read_stop,  read_act,
        read_foe,        read_arms,   read_start, read_level};
    // The RelicBook's are here for the hint at a misspelt one.
    static const char *const types[] = {"expedition", "prices", "stop",  "act",     "foe",  "arms",
                                        "start",      "level",  "relic", "upgrade", "boss", "layer",
                                        "unit",       "effect", "arena", "mode",    NULL};
    if (relic_book_reads(section->type)) {
        return true;
    }
    reader->strict = !reader->adapts || section->origin != SECTION_PLAIN;
    const int32_t type = ini_section_type(section, types, faults);
    return type >= 0 && type < COUNT_OF(readers) && readers[type](section, reader, faults);
}
