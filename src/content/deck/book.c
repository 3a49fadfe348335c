// data/decks/: the presets, and the cards' numbers in deck codes.
#include <stdlib.h>
#include <string.h>

#include "../stand_in.h"
#include "content/deck.h"
#include "content/ini_fields.h"

typedef struct {
    const Rules *rules;
    DeckBook *book;
    Faults *faults;
    const Rules *models; // for stand-ins; NULL when a missing card is a fault
} BookReader;

static bool adapt_preset(const BookReader *reader, const char *ids, Deck *deck) {
    for (int32_t mode = 0; mode < reader->rules->mode_count; mode++) {
        if (stand_in_deck(reader->rules, reader->models, mode, ids, deck) &&
            deck_check(reader->rules, mode, deck, NULL)) {
            return true;
        }
    }
    return false;
}

static bool read_cards(const Rules *rules, const char *ids, Deck *deck, Error *error) {
    if (!deck_from_ids(rules, NONE, ids, deck, error)) {
        return false;
    }
    for (int32_t mode = 0; mode < rules->mode_count; mode++) {
        if (deck_check(rules, mode, deck, NULL)) {
            return true;
        }
    }
    return error_set(error, "no mode has decks of these %d cards; see its set and deck_size",
                     deck->count);
}

static bool read_preset(const BookReader *reader, const IniSection *section) {
    static const IniField fields[] = {
        {INI_KEY("name", FIELD_TEXT, Preset, name), .max = TITLE_SIZE, .required = true},
        {INI_KEY("about", FIELD_TEXT, Preset, about), .max = ABOUT_SIZE},
        {INI_KEY("starter", FIELD_BOOL, Preset, starter)},
        {.key = "cards", .type = FIELD_CUSTOM, .required = true},
    };
    Preset preset = {0};
    if (!ini_heading_id(section, preset.id, sizeof preset.id, reader->faults) ||
        !ini_read_fields(section, fields, COUNT_OF(fields), &preset, NULL, reader->faults)) {
        return false;
    }
    const IniEntry *cards = ini_find(section, "cards");
    Error error;
    if (!read_cards(reader->rules, cards->value, &preset.deck, &error)) {
        if (reader->models == NULL || section->origin != SECTION_PLAIN) {
            return fault_at(reader->faults, cards->place, "%s", error.message);
        }
        if (!adapt_preset(reader, cards->value, &preset.deck)) {
            return true;
        }
    }
    if (reader->book->preset_count == MAX_PRESETS) {
        return fault_at(reader->faults, section->place, "more than %d decks", MAX_PRESETS);
    }
    reader->book->presets[reader->book->preset_count++] = preset;
    return true;
}

// A card that has left the rules keeps its number, so that no old code changes its meaning.
static bool read_codes(const BookReader *reader, const IniSection *section) {
    const IniEntry *owners[MAX_CODE_NUMBER + 1] = {NULL};
    for (int32_t i = 0; i < section->entry_count; i++) {
        const IniEntry *entry = &section->entries[i];
        int32_t number = 0;
        if (!ini_int(entry, 0, MAX_CODE_NUMBER, &number, reader->faults)) {
            return false;
        }
        const IniEntry *first =
            owners[number] != NULL ? owners[number] : ini_find(section, entry->key);
        if (first != entry) {
            return fault_at(reader->faults, entry->place,
                            "duplicate card or number; the first is on line %d", first->place.line);
        }
        owners[number] = entry;
        const int32_t card = rules_find_card(reader->rules, entry->key);
        if (card != NONE) {
            reader->book->code_numbers[card] = number;
        }
    }
    return true;
}

static bool read_section(const BookReader *reader, const IniSection *section) {
    static const char *const types[] = {"deck", "codes", NULL};
    const int32_t type = ini_section_type(section, types, reader->faults);
    if (type == 1 && section->id[0] != '\0') {
        return fault_at(reader->faults, section->place, "[codes] takes no id");
    }
    return type >= 0 && (type == 0 ? read_preset(reader, section) : read_codes(reader, section));
}

bool deck_book_from_ini(const Ini *ini, const Rules *rules, bool strict, DeckBook *book,
                        Faults *faults) {
    memset(book, 0, sizeof *book);
    for (int32_t i = 0; i < MAX_CARDS; i++) {
        book->code_numbers[i] = NONE;
    }
    Rules *models = strict ? NULL : stand_in_models();
    const BookReader reader = {rules, book, faults, models};
    bool clean = true;
    for (int32_t i = 0; i < ini->section_count; i++) {
        clean = read_section(&reader, &ini->sections[i]) && clean;
    }
    free(models);
    return clean;
}

static bool read_book(DataSource source, bool strict, const Rules *rules, DeckBook *book,
                      Faults *faults) {
    Ini ini = {0};
    const bool loaded = data_read(source, "decks", &ini, faults) &&
                        deck_book_from_ini(&ini, rules, strict, book, faults);
    ini_free(&ini);
    return loaded;
}

static bool has_number(const DeckBook *book, int32_t number) {
    for (int32_t card = 0; card < MAX_CARDS; card++) {
        if (book->code_numbers[card] == number) {
            return true;
        }
    }
    return false;
}

// A mod's decks/ may be older than some built-in cards, and friends' codes hold those too.
static bool add_built_in_numbers(const Rules *rules, DeckBook *book, Faults *faults) {
    DeckBook built_in;
    if (!read_book((DataSource){0}, false, rules, &built_in, faults)) {
        return false;
    }
    for (int32_t card = 0; card < rules->card_count; card++) {
        if (book->code_numbers[card] == NONE && !has_number(book, built_in.code_numbers[card])) {
            book->code_numbers[card] = built_in.code_numbers[card];
        }
    }
    return true;
}

bool deck_book_load(DataSource source, const Rules *rules, DeckBook *book, Faults *faults) {
    const bool borrows = data_is_modified(source, "decks") && !data_is_modified(source, "rules");
    return read_book(source, !data_is_adapted(source, "decks"), rules, book, faults) &&
           (!borrows || add_built_in_numbers(rules, book, faults));
}

Deck deck_default(const Rules *rules, const DeckBook *book, int32_t mode) {
    for (const Preset *preset = book->presets; preset < book->presets + book->preset_count;
         preset++) {
        if (preset->starter && deck_check(rules, mode, &preset->deck, NULL)) {
            return preset->deck;
        }
    }
    Rng rng = rng_seeded(0);
    return deck_random_playable(rules, mode, &rng);
}
