// The values of an Expedition's keys that are more than a number or a word.
#include <string.h>

#include "reader.h"

enum {
    MAX_WEIGHT = 1000
};

static bool add(IndexList *list, int32_t item, int32_t limit, const IniEntry *entry,
                Faults *faults) {
    if (list->count == limit) {
        return fault_at(faults, entry->place, "%s takes at most %d", entry->key, (int)limit);
    }
    list->items[list->count++] = item;
    return true;
}

static bool deals_whole_decks(const Mode *mode) {
    return mode->deal == DEAL_OWN && mode->deck_size == MAX_DECK;
}

bool book_read_mode(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const Rules *rules = ((const ExpeditionReader *)context)->book->rules;
    int32_t *mode = value;
    Error error;
    if (!rules_parse_mode(rules, entry->value, mode, &error)) {
        return fault_at(faults, entry->place, "%s", error.message);
    }
    return deals_whole_decks(&rules->modes[*mode]) ||
           fault_at(faults, entry->place, "%s must let each player bring a deck of %d cards",
                    rules->modes[*mode].name, MAX_DECK);
}

// What the rules still allow of it, filled up with their first other cards.
static void adapt_deck(const Expedition *book, const IniEntry *entry, Deck *deck) {
    const Rules *rules = book->rules;
    *deck = (Deck){0};
    for (IniList list = ini_list(entry); ini_next(&list, ",") && deck->count < MAX_DECK;) {
        int32_t card = NONE;
        if (rules_parse_card(rules, book->mode, list.item.value, &card, NULL) &&
            deck_find(deck, card) == NONE &&
            !(card_is_champion(&rules->cards[card]) && deck_count_champions(rules, deck) > 0)) {
            deck->cards[deck->count++] = card;
        }
    }
    const int32_t likings[MAX_CARDS] = {0};
    deck_fill(rules, book->mode, likings, deck);
}

bool book_read_deck(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const ExpeditionReader *reader = context;
    const Expedition *book = reader->book;
    Error error;
    if (!reader->strict) {
        adapt_deck(book, entry, value);
    } else if (!deck_from_ids(book->rules, book->mode, entry->value, value, &error)) {
        return fault_at(faults, entry->place, "%s", error.message);
    }
    return deck_check(book->rules, book->mode, value, &error) ||
           fault_at(faults, entry->place, "%s", error.message);
}

bool book_read_card_set(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const ExpeditionReader *reader = context;
    bool *set = value;
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        int32_t card = NONE;
        Error error;
        if (rules_parse_card(reader->book->rules, NONE, list.item.value, &card, &error)) {
            set[card] = true;
        } else if (reader->strict) {
            return fault_at(faults, entry->place, "%s", error.message);
        }
    }
    return true;
}

// The king is the one that has no twin.
static bool has_a_runs_towers(const Arena *arena) {
    return arena->tower_count == RUN_TOWERS &&
           arena->towers[RUN_LEFT_TOWER].unit == arena->towers[RUN_RIGHT_TOWER].unit;
}

bool book_read_arena(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const ExpeditionReader *reader = context;
    char *id = value;
    if (!ini_id(entry, id, ID_SIZE, faults)) {
        return false;
    }
    const Arena *arena = relic_book_find_arena(reader->book->relics, id);
    if (arena != NULL && has_a_runs_towers(arena)) {
        return true;
    }
    id[0] = '\0';
    return !reader->strict ||
           fault_at(faults, entry->place,
                    arena == NULL ? "there is no arena '%s'"
                                  : "the arena %s needs two like princess towers and then a king",
                    entry->value);
}

bool book_read_relics(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const RelicBook *relics = ((const ExpeditionReader *)context)->book->relics;
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        char id[ID_SIZE];
        if (!ini_id(&list.item, id, sizeof id, faults)) {
            return false;
        }
        const int32_t relic = relic_book_find_relic(relics, id);
        if (relic == NONE) {
            Nearest nearest = nearest_to(id);
            for (int32_t i = 0; i < relics->relic_count; i++) {
                nearest_offer(&nearest, relics->relics[i].emblem.id);
            }
            return fault_at(faults, entry->place, "there is no relic '%s'%s", id,
                            nearest_hint(&nearest));
        }
        if (index_list_has(value, relic)) {
            return fault_at(faults, entry->place, "relics has %s twice", id);
        }
        if (!add(value, relic, MAX_FOE_RELICS, entry, faults)) {
            return false;
        }
    }
    return true;
}

bool book_read_puzzles(const IniEntry *entry, void *value, void *context, Faults *faults) {
    const ExpeditionReader *reader = context;
    const Campaign *campaign = reader->book->campaign;
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        char id[ID_SIZE];
        if (!ini_id(&list.item, id, sizeof id, faults)) {
            return false;
        }
        const int32_t puzzle = expedition_find_puzzle(reader->book, id);
        if (puzzle == NONE && reader->strict) {
            Nearest nearest = nearest_to(id);
            for (int32_t i = 0; i < campaign->puzzle_count; i++) {
                nearest_offer(&nearest, campaign->puzzles[i].id);
            }
            return fault_at(faults, entry->place, "there is no puzzle '%s'%s", id,
                            nearest_hint(&nearest));
        }
        if (puzzle != NONE && !add(value, puzzle, MAX_PUZZLES, entry, faults)) {
            return false;
        }
    }
    return true;
}

bool book_read_offers(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        int32_t kind = 0;
        if (!ini_word(&list.item, offered_kind_ids, &kind, faults) ||
            !add(value, kind, MAX_OFFERS, entry, faults)) {
            return false;
        }
    }
    return true;
}

bool book_read_rarities(const IniEntry *entry, void *value, void *context, Faults *faults) {
    (void)context;
    IndexList *weights = value;
    *weights = (IndexList){0};
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        int32_t weight = 0;
        if (!ini_int(&list.item, 0, MAX_WEIGHT, &weight, faults) ||
            !add(weights, weight, RARITY_COUNT, entry, faults)) {
            return false;
        }
    }
    return weights->count == RARITY_COUNT ||
           fault_at(faults, entry->place,
                    "rarities takes the weights of common, uncommon and rare");
}

bool book_read_row(const IniEntry *entry, void *act, void *context, Faults *faults) {
    (void)context;
    Act *filled = act;
    if (filled->row_count == COUNT_OF(filled->rows)) {
        return fault_at(faults, entry->place, "an act has at most %d rows before its boss",
                        COUNT_OF(filled->rows));
    }
    IndexList *row = &filled->rows[filled->row_count++];
    for (IniList list = ini_list(entry); ini_next(&list, ",");) {
        int32_t word = 0;
        if (!ini_word(&list.item, stop_kind_ids, &word, faults) ||
            !add(row, STOP_BATTLE + word, MAP_LANES, entry, faults)) {
            return false;
        }
    }
    if (index_list_has(row, STOP_BOSS)) {
        return fault_at(faults, entry->place, "the boss has a row of its own, after the last");
    }
    return row->count > 0 || fault_at(faults, entry->place, "a row needs a kind of stop");
}
