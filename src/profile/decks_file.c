// decks.ini
#include <string.h>

#include "profile/stored.h"

static const char *const section_types[] = {"deck", "chosen", NULL};

// As the file has it: slots count from 1, and 0 is none.
typedef struct {
    int32_t slot;
    char preset[ID_SIZE];
} ChosenDeck;

static const IniField choice_fields[] = {
    {.key = "deck", .type = FIELD_INT, .offset = offsetof(ChosenDeck, slot), .max = DECK_SLOTS},
    {.key = "preset", .type = FIELD_TEXT, .offset = offsetof(ChosenDeck, preset), .max = ID_SIZE},
};

static bool read_cards(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    SavedDeck *deck = value;
    bool sound = true;
    for (IniList list = ini_list(entry); ini_next(&list, ", \t");) {
        if (deck->card_count == MAX_DECK) {
            return fault_at(faults, entry->place, "a deck has at most %d cards", MAX_DECK);
        }
        if (ini_id(&list.item, deck->cards[deck->card_count], ID_SIZE, faults)) {
            deck->card_count++;
        } else {
            sound = false;
        }
    }
    return sound;
}

static const IniField deck_fields[] = {
    {.key = "name", .type = FIELD_TEXT, .offset = offsetof(SavedDeck, name), .max = TITLE_SIZE},
    {.key = "cards", .type = FIELD_CUSTOM, .read = read_cards},
};

static void reset(void *value) {
    ((SavedDecks *)value)->chosen = NONE;
}

static void read_section(const IniSection *section, int32_t type, void *value, Faults *faults) {
    SavedDecks *decks = value;
    if (type == 0) {
        const int32_t slot = stored_section_index(section, DECK_SLOTS, faults);
        if (slot != NONE) {
            ini_read_fields(section, deck_fields, COUNT_OF(deck_fields), &decks->slots[slot], NULL,
                            faults);
        }
        return;
    }
    ChosenDeck choice = {0};
    ini_read_fields(section, choice_fields, COUNT_OF(choice_fields), &choice, NULL, faults);
    decks->chosen = choice.slot - 1;
    memcpy(decks->preset, choice.preset, sizeof decks->preset);
}

static bool is_unused(const SavedDeck *deck) {
    return deck->card_count == 0 && deck->name[0] == '\0';
}

static void write_cards(const SavedDeck *deck, Text *text) {
    text_add(text, "cards =");
    for (int32_t i = 0; i < deck->card_count; i++) {
        text_format(text, "%s %s", i == 0 ? "" : ",", deck->cards[i]);
    }
    text_add(text, "\n");
}

static void write_decks(const void *value, Text *text) {
    const SavedDecks *decks = value;
    ChosenDeck choice = {.slot = decks->chosen + 1};
    memcpy(choice.preset, decks->preset, sizeof choice.preset);
    text_add(text, "\n[chosen]\n");
    stored_write_fields(text, choice_fields, COUNT_OF(choice_fields), &choice);
    for (int32_t slot = 0; slot < DECK_SLOTS; slot++) {
        const SavedDeck *deck = &decks->slots[slot];
        if (is_unused(deck)) {
            continue;
        }
        text_format(text, "\n[deck %d]\n", (int)slot + 1);
        ini_write(text, "name", deck->name);
        write_cards(deck, text);
    }
}

static bool decks_equal(const SavedDeck *a, const SavedDeck *b) {
    bool equal = a->card_count == b->card_count && strcmp(a->name, b->name) == 0;
    for (int32_t i = 0; equal && i < a->card_count; i++) {
        equal = strcmp(a->cards[i], b->cards[i]) == 0;
    }
    return equal;
}

static bool holds(const SavedDecks *decks, const SavedDeck *deck) {
    for (int32_t slot = 0; slot < DECK_SLOTS; slot++) {
        if (decks_equal(&decks->slots[slot], deck)) {
            return true;
        }
    }
    return false;
}

// Whether another copy of the game saved a deck in this slot, which `after` lacks.
static bool is_displaced(const SavedDecks *base, const SavedDecks *before, const SavedDecks *after,
                         int32_t slot) {
    const SavedDeck *deck = &before->slots[slot];
    return deck->card_count > 0 && !decks_equal(deck, &base->slots[slot]) && !holds(after, deck);
}

// A deck that was cleared keeps its name, and its slot is free all the same.
static void add_to_free_slot(SavedDecks *decks, const SavedDeck *deck) {
    for (int32_t slot = 0; slot < DECK_SLOTS; slot++) {
        if (decks->slots[slot].card_count == 0) {
            decks->slots[slot] = *deck;
            return;
        }
    }
}

static void merge(const void *base_value, const void *mine_value, void *disk_value) {
    const SavedDecks *base = base_value;
    const SavedDecks *mine = mine_value;
    SavedDecks *disk = disk_value;
    const SavedDecks before = *disk;
    for (int32_t slot = 0; slot < DECK_SLOTS; slot++) {
        if (!decks_equal(&mine->slots[slot], &base->slots[slot])) {
            disk->slots[slot] = mine->slots[slot];
        }
    }
    for (int32_t slot = 0; slot < DECK_SLOTS; slot++) {
        if (is_displaced(base, &before, disk, slot)) {
            add_to_free_slot(disk, &before.slots[slot]);
        }
    }
    if (mine->chosen != base->chosen || strcmp(mine->preset, base->preset) != 0) {
        disk->chosen = mine->chosen;
        memcpy(disk->preset, mine->preset, sizeof disk->preset);
    }
}

static void write_displaced(const void *base, const void *before, const void *after, Text *text) {
    for (int32_t slot = 0; slot < DECK_SLOTS; slot++) {
        if (is_displaced(base, before, after, slot)) {
            const SavedDeck *deck = &((const SavedDecks *)before)->slots[slot];
            text_add(text, "\n# No slot was free for this deck. "
                           "To use it, paste its cards under Decks, Deck code.\n# ");
            ini_write(text, "name", deck->name);
            text_add(text, "# ");
            write_cards(deck, text);
        }
    }
}

const StoredKind stored_decks = {
    .about = "Your decks. In [chosen], deck = 0 means the preset.",
    .size = sizeof(SavedDecks),
    .reset = reset,
    .section_types = section_types,
    .read = read_section,
    .write = write_decks,
    .merge = merge,
    .write_displaced = write_displaced,
};
