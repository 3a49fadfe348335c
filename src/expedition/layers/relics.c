// Reading a RelicBook.
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "content/art.h"
#include "workshop.h"

typedef struct {
    RelicBook *book;
    Workshop *workshop;
    Faults *faults;
    bool strict; // for the section in hand
} BookReading;

static const char *const RARITIES[] = {"common", "uncommon", "rare", NULL};

const char *rarity_name(Rarity rarity) {
    return RARITIES[rarity];
}

static bool read_glyph(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    const char *rest = entry->value;
    uint32_t *glyph = value;
    *glyph = utf8_next(&rest);
    return (*glyph != 0 && *rest == '\0' && art_has_glyph(*glyph)) ||
           fault_at(faults, entry->place, "glyph is one character of the game's font, not '%.60s'",
                    entry->value);
}

static bool read_colour(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    if (entry->value[0] != '#' || strlen(entry->value) != 7 ||
        strspn(entry->value + 1, "0123456789abcdefABCDEF") != 6) {
        return fault_at(faults, entry->place, "colour is written as in #ffd65a, not '%.60s'",
                        entry->value);
    }
    *(uint32_t *)value = (uint32_t)strtoul(entry->value + 1, NULL, 16);
    return true;
}

bool read_bot_level(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    return bot_level_parse(entry->value, value) ||
           fault_at(faults, entry->place,
                    "level is random, easy, normal, hard or master, not '%.60s'", entry->value);
}

static bool read_cards(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const BookReading *reading = context;
    const Rules *library = &reading->workshop->library;
    Deck *deck = value;
    Error error;
    if (text_equal_ignoring_case(entry->value, "yours") ||
        deck_parse(library, NULL, 0, entry->value, deck, &error)) {
        return true;
    }
    if (reading->strict) {
        return fault_at(faults, entry->place, "%s", error.message);
    }
    int32_t likings[MAX_CARDS] = {0};
    for (IniList list = ini_list(entry); ini_next(&list, ", ");) {
        const int32_t card = rules_find_card(library, list.buffer);
        if (card != NONE) {
            likings[card] = 1;
        }
    }
    *deck = (Deck){0};
    deck_fill(library, 0, likings, deck);
    return true;
}

// Each of the three starts with its Emblem.
#define EMBLEM_KEYS                                                                                \
    {INI_KEY("name", FIELD_TEXT, Emblem, name), .max = TITLE_SIZE, .required = true},              \
        {INI_KEY("about", FIELD_TEXT, Emblem, about), .max = ABOUT_SIZE, .required = true},        \
        {INI_KEY("glyph", FIELD_CUSTOM, Emblem, glyph), .read = read_glyph}, {                     \
        INI_KEY("colour", FIELD_CUSTOM, Emblem, rgb), .read = read_colour                          \
    }

static const IniField RELIC_KEYS[] = {
    EMBLEM_KEYS,
    {INI_KEY("rarity", FIELD_WORD, Relic, rarity), .words = RARITIES},
    {INI_KEY("price", FIELD_BOOL, Relic, has_price)},
    {INI_KEY("foes", FIELD_BOOL, Relic, suits_foes)},
    {.key = "needs", .type = FIELD_CUSTOM},
};

static const IniField UPGRADE_KEYS[] = {EMBLEM_KEYS};

static const IniField BOSS_KEYS[] = {
    EMBLEM_KEYS,
    {INI_KEY("says", FIELD_TEXT, Boss, says), .max = ABOUT_SIZE},
    {INI_KEY("act", FIELD_INT, Boss, act), .min = 1, .max = MAX_BOSS_ACT, .required = true},
    {INI_KEY("level", FIELD_CUSTOM, Boss, level), .read = read_bot_level, .required = true},
    {INI_KEY("arena", FIELD_ID, Boss, arena), .max = ID_SIZE, .required = true},
    {INI_KEY("cards", FIELD_CUSTOM, Boss, deck), .read = read_cards, .required = true},
};

static const IniField PLAIN_KEYS[] = {
    {INI_KEY("name", FIELD_TEXT, Emblem, name), .max = TITLE_SIZE}};

// Where the next section of one type goes.
typedef struct {
    RuleKeys keys; // that are not changes
    int32_t *count;
    int32_t limit;
    Emblem *emblem;
    Layer *layer;
} BookShelf;

static BookShelf shelf_for(const BookReading *reading, const char *type, Emblem *spare) {
    RelicBook *book = reading->book;
    Workshop *workshop = reading->workshop;
    if (strcmp(type, "relic") == 0) {
        const int32_t next = book->relic_count % MAX_RELICS;
        return (BookShelf){LAYER_KEYS(RELIC_KEYS), &book->relic_count, MAX_RELICS,
                           &book->relics[next].emblem, &workshop->relics[next].layer};
    }
    if (strcmp(type, "upgrade") == 0) {
        const int32_t next = book->upgrade_count % MAX_UPGRADES;
        return (BookShelf){LAYER_KEYS(UPGRADE_KEYS), &book->upgrade_count, MAX_UPGRADES,
                           &book->upgrades[next].emblem, &workshop->upgrades[next]};
    }
    if (strcmp(type, "boss") == 0) {
        const int32_t next = book->boss_count % MAX_BOSSES;
        return (BookShelf){LAYER_KEYS(BOSS_KEYS), &book->boss_count, MAX_BOSSES,
                           &book->bosses[next].emblem, &workshop->bosses[next]};
    }
    return (BookShelf){LAYER_KEYS(PLAIN_KEYS), &workshop->plain_count, MAX_PLAIN_LAYERS, spare,
                       &workshop->plain[workshop->plain_count % MAX_PLAIN_LAYERS]};
}

static void read_companions(const BookReading *reading, const IniSection *section, Layer *layer) {
    const IniEntry *also = ini_find(section, "also");
    if (also != NULL && strcmp(section->type, "layer") == 0) {
        fault_at(reading->faults, also->place, "only a relic, an upgrade or a boss has 'also'");
        return;
    }
    for (IniList list = ini_list(also != NULL ? also : &(IniEntry){.value = ""});
         ini_next(&list, ", ");) {
        char id[ID_SIZE] = "";
        ini_id(&list.item, id, sizeof id, reading->faults);
        const int32_t index = relic_book_find_layer(reading->book, id);
        if (index == NONE) {
            fault_at(reading->faults, list.item.place, "there is no [layer %.60s]", list.buffer);
        } else if (layer->companion_count == MAX_COMPANIONS) {
            fault_at(reading->faults, list.item.place, "also names more than %d", MAX_COMPANIONS);
        } else {
            layer->companions[layer->companion_count++] = index;
        }
    }
}

// Wounds pass from battle to battle by a tower's number.
static void check_arena(const BookReading *reading, const IniSection *section, const Boss *boss) {
    const Rules *library = &reading->workshop->library;
    const Arena *usual = &library->arenas[library->modes[0].arenas[0]];
    const Arena *own = relic_book_find_arena(reading->book, boss->arena);
    bool same = own != NULL && own->tower_count == usual->tower_count;
    for (int32_t i = 0; same && i < own->tower_count; i++) {
        same = library->units[own->towers[i].unit].tower ==
               library->units[usual->towers[i].unit].tower;
    }
    if (own == NULL && boss->arena[0] != '\0') {
        fault_at(reading->faults, ini_place(section, "arena"), "there is no [arena %s]",
                 boss->arena);
    } else if (own != NULL && !same) {
        fault_at(reading->faults, ini_place(section, "arena"),
                 "%s needs the same towers in the same order as %s", own->id, usual->id);
    }
}

static void read_section(BookReading *reading, const IniSection *section, int32_t number) {
    Workshop *workshop = reading->workshop;
    Faults *faults = reading->faults;
    Emblem spare;
    const BookShelf shelf = shelf_for(reading, section->type, &spare);
    if (*shelf.count == shelf.limit) {
        fault_at(faults, section->place, "more than %d [%s] sections", shelf.limit, section->type);
        return;
    }
    const int32_t index = (*shelf.count)++;
    Layer *layer = shelf.layer;
    const char *file =
        ini_keep(&workshop->text, section->place.file, strlen(section->place.file) + 1);
    layer->place = (Place){file != NULL ? file : "expedition", section->place.line};
    *shelf.emblem = (Emblem){.glyph = '+', .rgb = 0xFFFFFF};
    ini_heading_id(section, layer->id, ID_SIZE, faults);
    memcpy(shelf.emblem->id, layer->id, ID_SIZE);

    layer_read_keys(section, shelf.keys, shelf.emblem, reading, faults);
    layer_read(section, number, shelf.keys, &workshop->library, layer, faults);
    read_companions(reading, section, layer);
    if (reading->strict) {
        selector_check_ids(&layer->selector, &workshop->library, ini_place(section, "for"), faults);
    }
    if (shelf.keys.fields == RELIC_KEYS && ini_find(section, "needs") != NULL) {
        selector_read(ini_find(section, "needs"), &workshop->relics[index].needs, NULL, faults);
    } else if (shelf.keys.fields == BOSS_KEYS) {
        check_arena(reading, section, &reading->book->bosses[index]);
    }
}

// Plain layers first, since the others name them.
static void read_sections(BookReading *reading, const Ini *ini, bool strict) {
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < ini->section_count; i++) {
            const IniSection *section = &ini->sections[i];
            if (section_holds_changes(section->type) &&
                (strcmp(section->type, "layer") == 0) == (pass == 0)) {
                reading->strict = strict || section->origin == SECTION_ADDED;
                read_section(reading, section, i);
            }
        }
    }
}

RelicBook *relic_book_from_ini(const Content *content, const Ini *ini, bool strict,
                               Faults *faults) {
    const int32_t before = faults->count;
    const Place top = {"expedition", 1};
    RelicBook *book = calloc(1, sizeof *book);
    Workshop *workshop = book != NULL ? calloc(1, sizeof *workshop) : NULL;
    if (workshop == NULL) {
        fault_at(faults, top, "out of memory");
        free(book);
        return NULL;
    }
    book->content = content;
    book->workshop = workshop;
    if (library_load(content, ini, strict, workshop, faults)) {
        read_sections(&(BookReading){book, workshop, faults, strict}, ini, strict);
    }
    if (faults->count == before && !workshop_study(book, workshop)) {
        fault_at(faults, top, "out of memory");
    }
    if (faults->count > before) {
        relic_book_free(book);
        return NULL;
    }
    return book;
}

RelicBook *relic_book_load(const Content *content, Faults *faults) {
    Ini ini = {0};
    const bool strict = !data_is_adapted(content->source, "expedition");
    RelicBook *book = data_read(content->source, "expedition", &ini, faults)
                          ? relic_book_from_ini(content, &ini, strict, faults)
                          : NULL;
    ini_free(&ini);
    return book;
}

void relic_book_free(RelicBook *book) {
    if (book != NULL) {
        ini_free(&book->workshop->text);
        free(book->workshop);
        free(book);
    }
}
