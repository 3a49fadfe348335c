// decks.ini
#include <string.h>

#include "stored.h"

static const char *const section_types[] = {"deck", "chosen", NULL};

// As the file has it: slots count from 1, and 0 is none.
typedef struct {
    int32_t slot;
    char preset[ID_SIZE];
} Choice;

static const IniField choice_fields[] = {
    {.key = "deck", .type = FIELD_INT, .offset = offsetof(Choice, slot), .max = DECK_SLOTS},
    {.key = "preset", .type = FIELD_TEXT, .offset = offsetof(Choice, preset), .max = ID_SIZE},
};

static bool read_cards(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    SavedDeck *deck = value;
    for (IniList list = ini_list(entry); ini_next(&list, ", \t");) {
        if (deck->card_count == MAX_DECK) {
            return fault_at(faults, entry->place, "a deck has at most %d cards", MAX_DECK);
        }
        if (!ini_id(&list.item, deck->cards[deck->card_count], ID_SIZE, faults)) {
            return false;
        }
        deck->card_count++;
    }
    return true;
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
    Choice choice = {0};
    ini_read_fields(section, choice_fields, COUNT_OF(choice_fields), &choice, NULL, faults);
    decks->chosen = choice.slot - 1;
    memcpy(decks->preset, choice.preset, sizeof decks->preset);
}

static bool is_unused(const SavedDeck *deck) {
    return deck->card_count == 0 && deck->name[0] == '\0';
}

static void write_decks(const void *value, Text *text) {
    const SavedDecks *decks = value;
    Choice choice = {.slot = decks->chosen + 1};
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
        text_add(text, "cards =");
        for (int32_t i = 0; i < deck->card_count; i++) {
            text_format(text, "%s %s", i == 0 ? "" : ",", deck->cards[i]);
        }
        text_add(text, "\n");
    }
}

static bool decks_equal(const SavedDeck *a, const SavedDeck *b) {
    bool equal = a->card_count == b->card_count && strcmp(a->name, b->name) == 0;
    for (int32_t i = 0; equal && i < a->card_count; i++) {
        equal = strcmp(a->cards[i], b->cards[i]) == 0;
    }
    return equal;
}

// Another copy of the game has put a deck where this one is about to: it moves to a free slot.
static void make_way(const SavedDecks *mine, SavedDecks *disk, int32_t slot) {
    for (int32_t other = 0; other < DECK_SLOTS; other++) {
        if (is_unused(&disk->slots[other]) && is_unused(&mine->slots[other])) {
            disk->slots[other] = disk->slots[slot];
            return;
        }
    }
}

static void merge(const void *base_value, const void *mine_value, void *disk_value) {
    const SavedDecks *base = base_value;
    const SavedDecks *mine = mine_value;
    SavedDecks *disk = disk_value;
    for (int32_t slot = 0; slot < DECK_SLOTS; slot++) {
        const SavedDeck *deck = &mine->slots[slot];
        if (decks_equal(deck, &base->slots[slot]) || decks_equal(deck, &disk->slots[slot])) {
            continue;
        }
        if (!decks_equal(&disk->slots[slot], &base->slots[slot])) {
            make_way(mine, disk, slot);
        }
        disk->slots[slot] = *deck;
    }
    if (mine->chosen != base->chosen || strcmp(mine->preset, base->preset) != 0) {
        disk->chosen = mine->chosen;
        memcpy(disk->preset, mine->preset, sizeof disk->preset);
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
};
